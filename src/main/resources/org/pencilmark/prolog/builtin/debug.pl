% Assertions, and messages that are written only while their topic is switched on.

assertion(Goal) :- ( \+ \+ catch(Goal, Ball, '$assertion_broken'(Ball, Goal)) -> true ; '$assertion_broken'(fail, Goal) ).
'$assertion_broken'(time_limit_exceeded, _) :- !, throw(time_limit_exceeded).
'$assertion_broken'(Reason, Goal) :- strip_module(Goal, Module, Bare), '$error'(assertion_error(Reason, Module:Bare)).

debug(Topic) :- '$debug_topics'(Topics), nb_setval('$debug_topics', [Topic|Topics]).
nodebug(Topic) :- '$debug_topics'(Topics), delete(Topics, Topic, Others), nb_setval('$debug_topics', Others).
debugging(Topic) :- '$debug_topics'(Topics), member(Topic, Topics).
debug(Topic, Template, Arguments) :-
    (   \+ \+ debugging(Topic) -> format(string(Text), Template, Arguments), format(user_error, "% ~s~n", [Text])
    ;   true
    ).
'$debug_topics'(Topics) :- ( nb_current('$debug_topics', Now) -> Topics = Now ; Topics = [] ).
