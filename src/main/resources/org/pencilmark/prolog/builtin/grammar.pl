% Definite clause grammars.

dcg_translate_rule((Left --> Right), (Head :- Body)) :-
    (   nonvar(Left), Left = (Name, Pushback)
    ->  '$grammar_head'(Name, S0, S, Head), '$grammar'(Right, S0, S1, Main), '$grammar'(Pushback, S, S1, Push),
        Body = (Main, Push)
    ;   '$grammar_head'(Left, S0, S, Head), '$grammar'(Right, S0, S, Body)
    ).

phrase(Grammar, List) :- phrase(Grammar, List, []).
phrase(Grammar, List, Rest) :- '$check_input'(List), '$check_input'(Rest), call_dcg(Grammar, List, Rest).
'$check_input'(List) :- ( var(List) -> true ; List = [_|_] -> true ; List == [] -> true ; type_error(list, List) ).

% As phrase/3, for a state of any kind.
call_dcg(Grammar, Start, End) :-
    (   var(Grammar) -> instantiation_error(Grammar)
    ;   '$is_grammar_construct'(Grammar) -> '$grammar'(Grammar, S0, S, Goal), S0 = Start, S = End, call(Goal)
    ;   must_be(callable, Grammar), call(Grammar, Start, End)
    ).

'$is_grammar_construct'(Part) :- ( string(Part) -> true ; '$grammar_construct'(Part) ).
'$grammar_construct'((_, _)).
'$grammar_construct'((_ ; _)).
'$grammar_construct'((_ | _)).
'$grammar_construct'((_ -> _)).
'$grammar_construct'((_ *-> _)).
'$grammar_construct'(\+ _).
'$grammar_construct'(_:_).
'$grammar_construct'({_}).
'$grammar_construct'({}).
'$grammar_construct'(!).
'$grammar_construct'([]).
'$grammar_construct'([_|_]).

'$grammar'(Part, S0, S, phrase(Part, S0, S)) :- var(Part), !.
'$grammar'((A, B), S0, S, (X, Y)) :- !, '$grammar'(A, S0, S1, X), '$grammar'(B, S1, S, Y).
'$grammar'((A ; B), S0, S, (X ; Y)) :- !, '$grammar'(A, S0, S, X), '$grammar'(B, S0, S, Y).
'$grammar'((A | B), S0, S, Goal) :- !, '$grammar'((A ; B), S0, S, Goal).
'$grammar'((A -> B), S0, S, (X -> Y)) :- !, '$grammar'(A, S0, S1, X), '$grammar'(B, S1, S, Y).
'$grammar'((A *-> B), S0, S, (X *-> Y)) :- !, '$grammar'(A, S0, S1, X), '$grammar'(B, S1, S, Y).
'$grammar'(\+ A, S0, S, (\+ X, S = S0)) :- !, '$grammar'(A, S0, _, X).
'$grammar'(Module:A, S0, S, Module:X) :- !, '$grammar'(A, S0, S, X).
'$grammar'({Goal}, S0, S, (Goal, S = S0)) :- !.
'$grammar'({}, S0, S, S0 = S) :- !.
'$grammar'(!, S0, S, (!, S = S0)) :- !.
'$grammar'([], S0, S, S0 = S) :- !.
'$grammar'([T|Ts], S0, S, Goal) :- !, '$terminals'([T|Ts], S0, S, Goal).
'$grammar'(String, S0, S, Goal) :- string(String), !, string_codes(String, Codes), '$terminals'(Codes, S0, S, Goal).
'$grammar'(Name, S0, S, Goal) :- '$nonterminal'(Name, S0, S, Goal).

% The end of a partial list is known only when the rule runs.
'$terminals'(List, S0, S, Goal) :-
    (   is_list(List) -> append(List, S, Whole), Goal = (S0 = Whole)
    ;   '$list_end'(List, End), var(End) -> Goal = '$append'(List, S, S0)
    ;   type_error(list_or_partial_list, List)
    ).

'$grammar_head'(Name, S0, S, Head) :-
    (   var(Name) -> instantiation_error(Name)
    ;   Name = Module:Bare -> Head = Module:Inner, '$grammar_head'(Bare, S0, S, Inner)
    ;   \+ string(Name), '$grammar_construct'(Name) -> permission_error(define, dcg_nonterminal, Name)
    ;   '$nonterminal'(Name, S0, S, Head)
    ).
'$nonterminal'(Name, S0, S, Goal) :-
    must_be(callable, Name),
    ( atom(Name) -> Functor = Name, Given = [] ; compound_name_arguments(Name, Functor, Given) ),
    append(Given, [S0, S], All), Goal =.. [Functor|All].
