% A glider in Conway's Life, and the best move in a game of Nim.
neighbour(X-Y, A-B) :- between(-1, 1, I), between(-1, 1, J), I-J \== 0-0, A is X + I, B is Y + J.

generation(Cells, Next) :-
    findall(N, ( member(C, Cells), neighbour(C, N) ), Ns),
    msort(Ns, Sorted), clumped(Sorted, Counts),
    convlist({Cells}/[C-K, C]>>( K =:= 3 ; K =:= 2, ord_memberchk(C, Cells) ), Counts, Next).

draw(Cells) :-
    foreach(between(0, 4, Y),
            ( foreach(between(0, 4, X), ( memberchk(X-Y, Cells) -> write('#') ; write('.') )), nl )).

:- table wins/1.
wins(Heaps) :- take(Heaps, Left), \+ wins(Left).

take(Heaps, Sorted) :- select(H, Heaps, Smaller, Left), succ(Most, H), between(0, Most, Smaller), msort(Left, Sorted).

main :-
    sort([1-0, 2-1, 0-2, 1-2, 2-2], Glider),
    length(Steps, 4), foldl([_, A, B]>>generation(A, B), Steps, Glider, Moved), draw(Moved),
    forall(member(Heaps, [[1, 2, 3], [3, 4, 5]]),
           ( take(Heaps, Left), \+ wins(Left) -> format("~w: leave ~w~n", [Heaps, Left]) ; format("~w: lost~n", [Heaps]) )).
