% The 0/1 knapsack and making change, by moded tabling.
:- table best(_, _, max), fewest(_, min), ways/3.

item(1, map, 9, 150).      item(2, compass, 13, 35).  item(3, water, 53, 200).
item(4, sandwich, 50, 160). item(5, glucose, 15, 60).  item(6, banana, 27, 61).
item(7, cheese, 23, 30).   item(8, camera, 32, 31).   item(9, socks, 4, 50).

best(0, _, 0-[]).
best(I, Room, Best) :- I > 0, J is I - 1, best(J, Room, Best).
best(I, Room, Value-[Name|Names]) :-
    item(I, Name, W, V), W =< Room,
    J is I - 1, Left is Room - W,
    best(J, Left, Rest), Rest = V0-Names,
    Value is V0 + V.

fewest(0, 0).
fewest(Amount, N) :- member(C, [1, 7, 23, 50]), C =< Amount, Left is Amount - C, fewest(Left, M), N is M + 1.

ways(0, _, 1) :- !.
ways(Amount, Coins, 0) :- ( Amount < 0 ; Coins == [] ), !.
ways(Amount, [C|Cs], N) :- Left is Amount - C, ways(Left, [C|Cs], A), ways(Amount, Cs, B), N is A + B.

main :-
    best(9, 150, Best), print(Best), nl,
    maplist(fewest, [6, 14, 69, 199], Ns), print(Ns), nl,
    ways(200, [200, 100, 50, 20, 10, 5, 2, 1], W), print(W), nl.
