% What the constraint puzzles share.
:- module(puzzle_utils, [matrix/4, print_matrix/1, to_number/2, count_of/3, for_each_pair/2, count_solutions/2, triangular/2]).
:- use_module(library(clpfd)).

:- meta_predicate for_each_pair(2, +), count_solutions(0, -).

matrix(Rows, Columns, Domain, Matrix) :- length(Matrix, Rows), maplist(row(Columns, Domain), Matrix).
row(Columns, Domain, Row) :- length(Row, Columns), Row ins Domain.

print_matrix(Matrix) :- maplist(show, Matrix), nl.
show(Row) :- forall(member(X, Row), format("~|~t~w~4+", [X])), nl.

to_number(Digits, N) :- foldl(step, Digits, 0, Expression), N #= Expression.
step(Digit, Before, Before*10 + Digit).

count_of(Value, Xs, Count) :- maplist(check(Value), Xs, Bs), sum(Bs, #=, Count).
check(Value, X, B) :- X #= Value #<==> B.

for_each_pair(_, []).
for_each_pair(Goal, [X|Xs]) :- maplist(call(Goal, X), Xs), for_each_pair(Goal, Xs).

count_solutions(Goal, Count) :- aggregate_all(count, Goal, Count).

:- table triangular/2.
triangular(0, 0).
triangular(N, T) :- N #> 0, M #= N - 1, triangular(M, S), T #= S + N.
