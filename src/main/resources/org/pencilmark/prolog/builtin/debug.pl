% Assertions, and messages that are written only while their topic is switched on.

assertion(Goal) :- ( \+ \+ catch(Goal, error(_, _), fail) -> true ; '$error'(assertion_failed(Goal)) ).

debug(Topic) :- '$debug_topics'(Topics), nb_setval('$debug_topics', [Topic|Topics]).
nodebug(Topic) :- '$debug_topics'(Topics), delete(Topics, Topic, Others), nb_setval('$debug_topics', Others).
debugging(Topic) :- '$debug_topics'(Topics), member(Topic, Topics).
debug(Topic, Template, Arguments) :-
    (   \+ \+ debugging(Topic) -> format(string(Text), Template, Arguments), format(user_error, "% ~s~n", [Text])
    ;   true
    ).
'$debug_topics'(Topics) :- ( nb_current('$debug_topics', Now) -> Topics = Now ; Topics = [] ).
