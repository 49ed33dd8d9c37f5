% A STRIPS planner with iterative deepening.
:- use_module(library(ordsets)).

block(a). block(b). block(c).

action(stack(X, From, To), [clear(X), clear(To), on(X, From)], [on(X, To), clear(From)], [on(X, From), clear(To)]) :-
    dif(X, To), dif(X, From), dif(From, To), block(X), block(To), ( block(From) ; From = floor ).
action(drop(X, From), [clear(X), on(X, From)], [on(X, floor), clear(From)], [on(X, From)]) :-
    block(X), block(From), X \== From.

plan(State, Goal, []) :- ord_subset(Goal, State).
plan(State, Goal, [Action|Actions]) :-
    action(Action, Needs, Adds, Deletes),
    subset(Needs, State),
    maplist(list_to_ord_set, [Adds, Deletes], [A, D]),
    ord_subtract(State, D, Kept),
    ord_union(Kept, A, Next),
    plan(Next, Goal, Actions).

main :-
    sort([on(c, a), on(a, floor), on(b, floor), clear(c), clear(b)], Start),
    length(Plan, _),
    plan(Start, [on(a, b), on(b, c)], Plan), !,
    maplist(portray_clause, Plan).
