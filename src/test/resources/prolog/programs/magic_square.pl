% Magic squares of order 3 and 4.
:- use_module(library(clpfd)).
:- use_module(modules/puzzle_utils).

magic(N, Square) :-
    Cells is N * N,
    triangular(Cells, Total),
    Sum is Total // N,
    matrix(N, N, 1..Cells, Square),
    append(Square, Vars),
    all_different(Vars),
    transpose(Square, Columns),
    numlist(1, N, Is),
    maplist(nth1, Is, Square, Diagonal),
    reverse(Is, Js),
    maplist(nth1, Js, Square, Other),
    append([[Diagonal, Other], Square, Columns], Lines),
    maplist(check(Sum), Lines),
    label(Vars).

check(Sum, Line) :- sum(Line, #=, Sum).

main :-
    count_solutions(magic(3, _), Count),
    format("~d squares of order 3~n", [Count]),
    forall(member(N, [3, 4]), ( once(magic(N, S)), print_matrix(S) )).
