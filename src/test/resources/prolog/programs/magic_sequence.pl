% A sequence whose item I says how often I occurs in it.
:- use_module(library(clpfd)).
:- use_module(modules/puzzle_utils).

sequence(N, Xs) :-
    length(Xs, N),
    Top #= N - 1,
    Xs ins 0..Top,
    numlist(0, Top, Is),
    maplist(check(Xs), Is, Xs),
    sum(Xs, #=, N),
    scalar_product(Is, Xs, #=, N),
    label(Xs).

check(Xs, I, X) :- count_of(I, Xs, X).

main :-
    between(4, 10, N),
    findall(Xs, sequence(N, Xs), All),
    (   All == []
    ->  writeln(N:none)
    ;   writeln(N:All)
    ),
    fail.
main.
