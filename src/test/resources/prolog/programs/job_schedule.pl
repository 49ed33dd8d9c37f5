% Jobs that share two workers, finished as early as can be.
:- use_module(library(clpfd)).

job(dig, 3, 2, []).
job(walls, 4, 1, [dig]).
job(pipes, 2, 1, [dig]).
job(roof, 2, 2, [walls]).
job(garden, 3, 1, []).

schedule(Tasks, End) :-
    findall(task(_, D, _, W, Name), job(Name, D, W, _), Tasks),
    maplist(arg(1), Tasks, Starts),
    Starts ins 0..15,
    cumulative(Tasks, [limit(2)]),
    findall(A-B, ( job(B, _, _, Before), member(A, Before) ), Order),
    maplist(precedes(Tasks), Order),
    foldl([task(_, _, E, _, _), M0, M]>>(M #= max(M0, E)), Tasks, 0, End),
    End #=< 15,
    labeling([min(End)], Starts).

precedes(Tasks, A-B) :-
    memberchk(task(_, _, End, _, A), Tasks),
    memberchk(task(Start, _, _, _, B), Tasks),
    End #=< Start.

main :-
    once(schedule(Tasks, End)),
    sort(1, @=<, Tasks, Sorted),
    forall(member(task(S, _, E, _, Name), Sorted),
           ( From is 8 + S, To is 8 + E, format("~a~t~*|~`=t~*|~n", [Name, From, To]) )),
    format("done at ~d~n", [End]).
