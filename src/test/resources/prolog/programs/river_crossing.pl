% The wolf, the goat and the cabbage.
:- use_module(modules/planner).

start(bank(left, [cabbage, goat, wolf], [])).
goal(bank(right, [cabbage, goat, wolf], [])).

other(left, right).
other(right, left).

move(bank(Side, Here, There), cross(Cargo), bank(Far, Arrived, Left)) :-
    other(Side, Far),
    (   Cargo = nothing, Left = Here, Arrived = There
    ;   select(Cargo, Here, Left), ord_add_element(There, Cargo, Arrived)
    ),
    \+ ord_subset([goat, wolf], Left),
    \+ ord_subset([cabbage, goat], Left).

main :-
    once(shortest_plan(First)),
    same_length(First, Plan),
    findall(Plan, shortest_plan(Plan), Plans),
    msort(Plans, Sorted),
    forall(nth1(I, Sorted, P), ( maplist(arg(1), P, Cargo), writef("Plan %w: %w\n", [I, Cargo]) )).
