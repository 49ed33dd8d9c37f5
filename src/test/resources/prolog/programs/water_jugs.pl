% Halving eight litres with jugs of 8, 5 and 3.
:- use_module(modules/planner).

capacity([8, 5, 3]).
start([8, 0, 0]).
goal([4, 4, 0]).

move(Before, From->To, After) :-
    capacity(Sizes),
    nth1(From, Before, A), A > 0,
    nth1(To, Before, B), From \== To,
    nth1(To, Sizes, Size),
    Amount is min(A, Size - B), Amount > 0,
    leads(From, -Amount, Before, Between),
    leads(To, Amount, Between, After).

leads(Jug, Change, Before, After) :-
    nth1(Jug, Before, Old, Rest), New is Old + Change, nth1(Jug, After, New, Rest).

report(Move, Before, After) :- move(Before, Move, After), format("~w  ~w~n", [Move, After]).

main :- once(shortest_plan(Moves)), start(S), foldl(report, Moves, S, _).
