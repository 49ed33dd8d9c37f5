% Control and coroutines. Names that start with $ are the library's own.

% The machine throws by backtracking into the second clause of the innermost catch/3 whose first clause still runs.
catch(Goal, _, _) :- call(Goal), '$leave'.
catch(_, Catcher, Recovery) :- '$caught'(Ball), ( Ball = Catcher -> call(Recovery) ; throw(Ball) ).

'$error'(Formal) :- throw(error(Formal, _)).

\=(X, Y) :- \+ X = Y.
not(Goal) :- \+ Goal.
once(Goal) :- call(Goal), !.
% A promise of one solution. Only a failure is reported, and $/0 is a plain cut.
$(Goal) :- ( Goal -> true ; '$error'(determinism_error(Goal, det, fail, guard_in_caller)) ).
ignore(Goal) :- ( Goal -> true ; true ).
forall(Condition, Action) :- \+ ( Condition, \+ Action ).
apply(Goal, Arguments) :- Call =.. [call, Goal|Arguments], Call.
^(_, Goal) :- call(Goal).
repeat.
repeat :- repeat.
halt :- halt(0).

% The machine runs the cleanup goal when it cuts the choice point between these two clauses.
'$with_cleanup'(Goal, _) :- call(Goal), '$leave'.
'$with_cleanup'(_, Cleanup) :- ignore(Cleanup), fail.
call_cleanup(Goal, Cleanup) :- must_be(callable, Cleanup), '$with_cleanup'(Goal, Cleanup).
setup_call_cleanup(Setup, Goal, Cleanup) :- once(Setup), call_cleanup(Goal, Cleanup).
catch_with_backtrace(Goal, Catcher, Recovery) :- catch(Goal, Catcher, Recovery).

divmod(X, Y, Quotient, Remainder) :- Quotient is X div Y, Remainder is X mod Y.

% Terms

\=@=(X, Y) :- \+ X =@= Y.
subsumes_term(General, Specific) :-
    \+ \+ ( term_variables(Specific, Before), General = Specific, term_variables(Before, After), Before == After ).
unify_with_occurs_check(X, Y) :-
    (   var(X) -> ( X == Y -> true ; term_variables(Y, Inside), \+ '$holds'(Inside, X), X = Y )
    ;   var(Y) -> unify_with_occurs_check(Y, X)
    ;   compound(X), compound(Y)
    ->  compound_name_arguments(X, Name, Xs), compound_name_arguments(Y, Name, Ys), maplist(unify_with_occurs_check, Xs, Ys)
    ;   X = Y
    ).
duplicate_term(X, Y) :- copy_term(X, Y).
term_attvars(Term, Constrained) :- term_variables(Term, Variables), include(attvar, Variables, Constrained).

% Coroutines

freeze(X, Goal) :- ( var(X) -> '$qualified'(Goal, Later), '$suspend'(X, freeze(X, Later)) ; call(Goal) ).
frozen(X, Goal) :- '$residual_goals'(X, Goals), ( var(X), Goals = [_|_] -> '$conjunction'(Goals, Goal) ; Goal = true ).
'$conjunction'([Goal|Goals], All) :- ( Goals == [] -> All = Goal ; All = (Goal, Rest), '$conjunction'(Goals, Rest) ).
dif(X, Y) :- ( unifiable(X, Y, Equations) -> Equations = [_|_], '$suspend'(Equations, dif(X, Y)) ; true ).
?=(X, Y) :- ( X == Y -> true ; \+ unifiable(X, Y, _) ).
when(Condition, Goal) :-
    '$check_condition'(Condition),
    ( Condition -> call(Goal) ; '$qualified'(Goal, Later), '$suspend'(Condition, when(Condition, Later)) ).
'$check_condition'(Condition) :-
    (   var(Condition) -> '$error'(instantiation_error)
    ;   ( Condition = (A, B) ; Condition = (A ; B) ) -> '$check_condition'(A), '$check_condition'(B)
    ;   ( Condition = nonvar(_) ; Condition = ground(_) ; Condition = ?=(_, _) ) -> true
    ;   '$error'(domain_error(when_condition, Condition))
    ).

% Attributed variables

get_attrs(X, Attributes) :- '$attributes'(X, [First|Rest]), '$att'([First|Rest], Attributes).
put_attrs(X, Attributes) :- del_attrs(X), '$att'(Pairs, Attributes), !, maplist('$put_attr'(X), Pairs).
del_attrs(X) :- '$attributes'(X, Pairs), maplist('$del_attr'(X), Pairs).
'$att'([], []).
'$att'([Module = Value|Pairs], att(Module, Value, Rest)) :- '$att'(Pairs, Rest).
'$put_attr'(X, Module = Value) :- put_attr(X, Module, Value).
'$del_attr'(X, Module = _) :- del_attr(X, Module).

% A module's attribute_goals//1 says its attribute as goals. It may change attributes while it does.
copy_term(Term, Copy, Goals) :-
    findall(Plain, ( '$residual_goals'(Term, All), copy_term_nat(Term-All, Plain) ), [Copy-Goals]).
'$residual_goals'(Term, Goals) :- '$residuals'(Term, Posted), '$say_propagators'(Posted, [], Said), '$say_goals'(Said, Goals).
'$say_goals'([], []).
'$say_goals'([Goal|Posted], Goals) :-
    (   Goal = put_attr(X, Module, _), \+ get_attr(X, Module, _) -> Goals = Rest
    ;   Goal = put_attr(X, Module, _), current_predicate(Module:attribute_goals/3), Module:attribute_goals(X, Goals, Rest) -> true
    ;   Goals = [Goal|Rest]
    ),
    '$say_goals'(Posted, Rest).

% Time

statistics(Key, Value) :-
    (   ( Key == cputime ; Key == process_cputime ) -> Value is cputime
    ;   Key == inferences -> '$calls'(Value)
    ;   must_be(oneof([runtime, walltime, real_time]), Key),
        ( Key == runtime -> Now is round(1000 * cputime) ; '$clock'(Key, Now) ),
        flag('$statistics'(Key), Last, Now), Since is Now - Last, Value = [Now, Since]
    ).
'$clock'(real_time, Seconds) :- get_time(Now), Seconds is floor(Now).
'$clock'(walltime, Milliseconds) :- '$uptime'(Milliseconds).

call_with_time_limit(Seconds, Goal) :-
    Limit is Seconds, ( Limit > 0 -> true ; throw(time_limit_exceeded) ),
    '$set_alarm'(Limit, Alarm), once(Goal), '$stop_alarm'(Alarm).

time(Goal) :-
    '$calls'(Before), get_time(Start),
    ( Goal *-> '$report_time'(Before, Start) ; '$report_time'(Before, Start), fail ).
'$report_time'(Before, Start) :-
    '$calls'(After), get_time(End),
    format(user_error, "% ~D inferences in ~3f seconds~n", [After - Before, End - Start]).

% What has no effect here.

garbage_collect.
style_check(_).
det(_).
