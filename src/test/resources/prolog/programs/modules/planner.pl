% Shortest plans first. The program supplies start/1, goal/1 and move/3.
:- module(planner, [shortest_plan/1]).

:- table leads/3.

shortest_plan(Moves) :- start(From), goal(To), length(Moves, _), leads(From, Moves, To).

leads(State, [], State).
leads(From, [Move|Moves], To) :- move(From, Move, Next), leads(Next, Moves, To).
