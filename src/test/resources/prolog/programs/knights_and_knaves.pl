% Knights tell the truth and knaves lie.
:- use_module(library(clpfd)).

:- op(700, xfx, says).

Who says What :- Who in 0..1, Who #<==> What.

puzzle(1, [A, B]) :- A says (#\ A #/\ #\ B).
puzzle(2, [A, B]) :- A says (A #= B), B says (A #\= B).
puzzle(3, [A, B, C]) :- A says (A + B + C #= 0), B says (A + B + C #= 1), C in 0..1.
puzzle(4, [A, B, C]) :- A says (#\ B), B says (A #<==> C).
puzzle(5, [A]) :- A says (#\ A).

kind(0, knave).
kind(1, knight).

main :-
    forall(between(1, 5, N),
           (   setof(Kinds, Vs^( puzzle(N, Vs), Vs ins 0..1, label(Vs), maplist(kind, Vs, Kinds) ), All)
           ->  format("~w. ~w~n", [N, All])
           ;   format("~w. a paradox~n", [N])
           )).
