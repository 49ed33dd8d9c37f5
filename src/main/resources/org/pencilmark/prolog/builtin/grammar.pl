% Definite clause grammars.

dcg_translate_rule((Left --> Right), (Head :- Body)) :-
    (   nonvar(Left), Left = (Name, Pushback)
    ->  '$nonterminal'(Name, S0, S, Head), '$grammar'(Right, S0, S1, Main), '$grammar'(Pushback, S, S1, Push),
        Body = (Main, Push)
    ;   '$nonterminal'(Left, S0, S, Head), '$grammar'(Right, S0, S, Body)
    ).

phrase(Grammar, List) :- phrase(Grammar, List, []).
phrase(Grammar, List, Rest) :-
    must_be(nonvar, Grammar),
    ( ( var(List) ; List == [] ; List = [_|_] ) -> true ; type_error(list, List) ),
    '$grammar'(Grammar, List, Rest, Goal),
    call(Goal).

'$grammar'(Part, S0, S, phrase(Part, S0, S)) :- var(Part), !.
'$grammar'((A, B), S0, S, (X, Y)) :- !, '$grammar'(A, S0, S1, X), '$grammar'(B, S1, S, Y).
'$grammar'((A ; B), S0, S, (X ; Y)) :- !, '$grammar'(A, S0, S, X), '$grammar'(B, S0, S, Y).
'$grammar'((A | B), S0, S, Goal) :- !, '$grammar'((A ; B), S0, S, Goal).
'$grammar'((A -> B), S0, S, (X -> Y)) :- !, '$grammar'(A, S0, S1, X), '$grammar'(B, S1, S, Y).
'$grammar'(\+ A, S0, S, (\+ X, S0 = S)) :- !, '$grammar'(A, S0, _, X).
'$grammar'({Goal}, S0, S, (Goal, S0 = S)) :- !.
'$grammar'(!, S0, S, (!, S0 = S)) :- !.
'$grammar'(List, S0, S, S0 = Whole) :- is_list(List), !, append(List, S, Whole).
'$grammar'(String, S0, S, Goal) :- string(String), !, string_codes(String, Codes), '$grammar'(Codes, S0, S, Goal).
'$grammar'(Name, S0, S, Goal) :- '$nonterminal'(Name, S0, S, Goal).

'$nonterminal'(Name, S0, S, Goal) :- must_be(callable, Name), Name =.. Parts, append(Parts, [S0, S], All), Goal =.. All.
