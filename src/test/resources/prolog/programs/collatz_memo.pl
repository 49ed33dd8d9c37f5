% The longest Collatz chain, with the lengths remembered in the database.
:- dynamic known/2.

chain(1, 1) :- !.
chain(N, Length) :- known(N, Length), !, flag(hits, H, H + 1).
chain(N, Length) :-
    ( N /\ 1 =:= 0 -> M is N >> 1 ; M is 3 * N + 1 ),
    chain(M, Rest),
    Length is Rest + 1,
    asserta(known(N, Length)).

main :-
    retractall(known(_, _)),
    aggregate_all(max(L, N), ( between(1, 2000, N), chain(N, L) ), max(Longest, Start)),
    format("~d starts a chain of ~d~n", [Start, Longest]),
    predicate_property(known(_, _), number_of_clauses(Count)),
    flag(hits, Hits, Hits),
    format("~d remembered, ~d hits~n", [Count, Hits]),
    forall(( known(K, _), K > 5 ), retract(known(K, _))),
    listing(known/2).
