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

% library(dcg/basics), on lists of codes.

'$typed'(Type, Code, [Code|Rest], Rest) :- nonvar(Code), code_type(Code, Type).
'$while'(Type, Codes, S0, S) :- ( '$typed'(Type, Code, S0, S1) -> Codes = [Code|More], '$while'(Type, More, S1, S) ; Codes = [], S = S0 ).

eos([], []).
remainder(Rest, Rest, []).
blank(S0, S) :- '$typed'(space, _, S0, S).
blanks(S0, S) :- '$while'(space, _, S0, S).
white(S0, S) :- '$typed'(white, _, S0, S).
whites(S0, S) :- '$while'(white, _, S0, S).
nonblank(Code, S0, S) :- '$typed'(graph, Code, S0, S).
nonblanks(Codes, S0, S) :- '$while'(graph, Codes, S0, S).
digit(Code, S0, S) :- '$typed'(digit, Code, S0, S).
digits(Codes, S0, S) :- '$while'(digit, Codes, S0, S).
string(Codes, S0, S) :- append(Codes, S, S0).
string_without(Ends, Codes, S0, S) :-
    format(codes(Stops), "~s", [Ends]),
    ( S0 = [Code|S1], \+ memberchk(Code, Stops) -> Codes = [Code|More], string_without(Stops, More, S1, S) ; Codes = [], S = S0 ).
atom(Atom, S0, S) :- nonvar(Atom), format(codes(Codes), "~w", [Atom]), append(Codes, S, S0).
integer(N, S0, S) :- ( integer(N), var(S0) -> atom(N, S0, S) ; '$signed'(Codes, S0, S), number_codes(N, Codes) ).
number(N, S0, S) :-
    (   number(N), var(S0) -> atom(N, S0, S)
    ;   '$signed'(Whole, S0, S1),
        ( S1 = [0'.|T1], digits([D|Ds], T1, S2) -> Fraction = [0'., D|Ds] ; Fraction = [], S2 = S1 ),
        ( S2 = [E|T2], memberchk(E, `eE`), '$signed'(Power, T2, S3) -> Exponent = [E|Power] ; Exponent = [], S3 = S2 ),
        append([Whole, Fraction, Exponent], Codes), number_codes(N, Codes), S = S3
    ).
float(X, S0, S) :- ( float(X), var(S0) -> atom(X, S0, S) ; number(N, S0, S), X is float(N) ).
'$signed'(Codes, S0, S) :-
    ( S0 = [Sign|S1], memberchk(Sign, `+-`) -> Codes = [Sign, D|Ds] ; S1 = S0, Codes = [D|Ds] ), digits([D|Ds], S1, S).
