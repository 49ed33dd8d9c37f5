% N queens, with a predicate of this file passed to the shared module.
:- use_module(library(clpfd)).
:- use_module(modules/puzzle_utils).

queens(N, Qs) :-
    length(Qs, N),
    Qs ins 1..N,
    numlist(1, N, Rows),
    pairs_keys_values(Placed, Rows, Qs),
    for_each_pair(check, Placed),
    label(Qs).

check(R1-Q1, R2-Q2) :- Q1 #\= Q2, abs(Q1 - Q2) #\= R2 - R1.

show(N, Q) :-
    Before is Q - 1,
    After is N - Q,
    format("~*cQ~*c~n", [Before, 0'., After, 0'.]).

main :-
    forall(between(1, 6, N), ( count_solutions(queens(N, _), C), format("~d: ~d~n", [N, C]) )),
    once(queens(8, Qs)),
    maplist(show(8), Qs).
