% Shortest routes in a graph with cycles, kept by a lattice.
:- table route(_, _, lattice(shorter/3)), connected/2.

road(a, b, 7). road(a, c, 9). road(a, f, 14). road(b, c, 10). road(b, d, 15).
road(c, d, 11). road(c, f, 2). road(d, e, 6). road(e, f, 9). road(x, y, 1).

link(A, B, D) :- road(A, B, D) ; road(B, A, D).

shorter(D1-P1, D2-P2, Best) :- ( D1 =< D2 -> Best = D1-P1 ; Best = D2-P2 ).

route(A, A, 0-[A]).
route(A, C, D-[C|Path]) :- route(A, B, Known), Known = D0-Path, link(B, C, Step), D is D0 + Step.

connected(A, B) :- connected(A, X), connected(X, B).
connected(A, B) :- link(A, B, _).

main :-
    setof(Town, connected(a, Town), Towns),
    forall(member(T, Towns),
           ( route(a, T, R), R = D-Back, reverse(Back, Path), atomic_list_concat(Path, ' -> ', Text), format("~t~d~3| ~w~n", [D, Text]) )),
    ( connected(a, x) -> writeln(joined) ; writeln(apart) ).
