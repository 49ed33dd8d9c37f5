% Goal expansion that adds assignment sugar and removes logging.
:- op(700, xfx, +=).

:- if(current_prolog_flag(bounded, false)).
goal_expansion(limit_of(X), X is 2 ** 70).
:- else.
goal_expansion(limit_of(X), X = 1000).
:- endif.
goal_expansion(log(_), true).
goal_expansion(Name += E, ( nb_getval(Name, Old), New is Old + E, nb_setval(Name, New) )).
goal_expansion(unless(C, G), ( C -> true ; G )).

tally(N) :-
    log(tallying(N)),
    unless(N mod 3 =:= 0, total += N).

main :-
    nb_setval(total, 0), nb_setval(calls, 0),
    forall(between(1, 10, N), ( tally(N), calls += 1 )),
    nb_getval(total, T), nb_getval(calls, C), limit_of(L),
    format("~w ~w ~w~n", [T, C, L]),
    clause(tally(_), Body), numbervars(Body, 0, _), print(Body), nl.
