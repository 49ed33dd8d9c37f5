% Lambdas. Each call works on a copy without constraints, in which only the variables of Free/ stay shared.

'>>'(Ps, Body) :- '$lambda'(Ps, Body, []).
'>>'(Ps, Body, A) :- '$lambda'(Ps, Body, [A]).
'>>'(Ps, Body, A, B) :- '$lambda'(Ps, Body, [A, B]).
'>>'(Ps, Body, A, B, C) :- '$lambda'(Ps, Body, [A, B, C]).
'>>'(Ps, Body, A, B, C, D) :- '$lambda'(Ps, Body, [A, B, C, D]).
'>>'(Ps, Body, A, B, C, D, E) :- '$lambda'(Ps, Body, [A, B, C, D, E]).
'>>'(Ps, Body, A, B, C, D, E, F) :- '$lambda'(Ps, Body, [A, B, C, D, E, F]).
'>>'(Ps, Body, A, B, C, D, E, F, G) :- '$lambda'(Ps, Body, [A, B, C, D, E, F, G]).
'/'(Free, Body) :- '$lambda'(Free/[], Body, []).
'/'(Free, Body, A) :- '$lambda'(Free/[], Body, [A]).
'/'(Free, Body, A, B) :- '$lambda'(Free/[], Body, [A, B]).
'/'(Free, Body, A, B, C) :- '$lambda'(Free/[], Body, [A, B, C]).
'/'(Free, Body, A, B, C, D) :- '$lambda'(Free/[], Body, [A, B, C, D]).
'/'(Free, Body, A, B, C, D, E) :- '$lambda'(Free/[], Body, [A, B, C, D, E]).
'/'(Free, Body, A, B, C, D, E, F) :- '$lambda'(Free/[], Body, [A, B, C, D, E, F]).
'/'(Free, Body, A, B, C, D, E, F, G) :- '$lambda'(Free/[], Body, [A, B, C, D, E, F, G]).

'$lambda'(Head, Body, Arguments) :-
    copy_term_nat(Head-Body, Copy-Goal),
    ( nonvar(Head), Head = Free/_ -> Copy = Free/Parameters ; Parameters = Copy ),
    '$bind'(Parameters, Arguments, Extra, Head>>Body),
    ( Extra == [] -> call(Goal) ; apply(Goal, Extra) ).
'$bind'(Parameters, Arguments, Extra, Lambda) :-
    (   Parameters == [] -> Extra = Arguments
    ;   nonvar(Parameters), Parameters = [P|Ps], Arguments = [A|As] -> P = A, '$bind'(Ps, As, Extra, Lambda)
    ;   must_be(list, Parameters), domain_error(lambda_parameters, Lambda)
    ).

is_lambda(Term) :-
    compound(Term), Term =.. [Name, Head, Body|_], callable(Body), nonvar(Head),
    (   Name == (/) -> '$braced'(Head)
    ;   Name == (>>), ( Head = Free/Parameters -> '$braced'(Free), is_list(Parameters) ; is_list(Head) )
    ).
'$braced'(Term) :- nonvar(Term), ( Term == {} -> true ; Term = {_} ).
