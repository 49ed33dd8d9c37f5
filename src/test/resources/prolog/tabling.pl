:- ensure_loaded(show).
:- use_module(library(clpfd)).
:- table path/2, even/1, odd/1, fib/2, growing/2, minus//1, counted/1, unreachable/1.
:- table distance(_, _, min), route(_, _, lattice(shorter/3)), span(_, min, max), total(_, sum), pick(_, first), risky/1.
:- dynamic calls/1, broken/0.

edge(a, b, 1). edge(b, c, 2). edge(c, a, 1). edge(a, c, 5). edge(c, d, 1). edge(e, a, 1).
path(X, Y) :- path(X, Z), path(Z, Y).
path(X, Y) :- edge(X, Y, _).
even(0).
even(N) :- odd(M), N is M + 1, N < 9.
odd(N) :- even(M), N is M + 1.
fib(N, F) :- ( N < 2 -> F = N ; A is N - 1, B is N - 2, fib(A, X), fib(B, Y), F is X + Y ).
minus(V) --> minus(A), [-], [B], { V is A - B }.
minus(V) --> [V], { integer(V) }.
distance(X, Y, D) :- edge(X, Y, D).
distance(X, Y, D) :- edge(X, Z, A), distance(Z, Y, B), D is A + B.
route(X, Y, [X, Y]) :- edge(X, Y, _).
route(X, Y, [X|Rest]) :- edge(X, Z, _), route(Z, Y, Rest).
shorter(A, B, Best) :- length(A, M), length(B, N), ( M < N -> Best = A ; Best = B ).
span(X, D, D) :- edge(X, _, D).
total(X, D) :- edge(X, _, D).
pick(X, Y) :- edge(X, Y, _).
growing(N, F) :- ( N #< 2 -> F = 1 ; F #> 0, A #= N - 1, B #= N - 2, growing(A, X), growing(B, Y), F #= X + Y ).
factorial(0, 1).
factorial(N, F) :- N #> 0, M #= N - 1, F #= N * G, factorial(M, G).
counted(X) :- assertz(calls(X)).
unreachable(X) :- member(X, [a, d, e]), tnot(path(a, X)).
risky(X) :- risky(Y), Y < 3, ( Y == 2, retract(broken) -> throw(oops) ; X is Y + 1 ).
risky(0).

case(setof(Y, path(a, Y), _)).
case(aggregate_all(count, path(_, _), _)).
case(setof(X, path(X, X), _)).
case(setof(N, odd(N), _)).
case(fib(200, _)).
case(phrase(minus(_), [9, -, 3, -, 2])).
case(setof(Y-D, distance(a, Y, D), _)).
case(distance(a, d, 4)).
case(route(e, d, _)).
case((span(a, _, _), total(c, _), pick(a, _))).
case((counted(1), counted(1), abolish_all_tables, counted(1), aggregate_all(count, calls(1), _))).
case(unreachable(_)).
case((assertz(broken), catch(risky(_), oops, true), setof(X, risky(X), _))).
case(\+ catch((X in 1..3, even(X)), error(type_error(free_of_attvar, _), _), fail)).
case(growing(100, _)).
case(factorial(30, _)).
case((X #= Y * Y - 1, _ #= X + Y, member(Y, [9999999999, -9223372036854775807, 2]))).
case((X #< 0, X is 2 ** 70)).
case(table(wrong(_, most))).
