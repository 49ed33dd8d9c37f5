% Ready-made grammar rules: library(dcg/basics), on lists of codes, and library(dcg/high_order).

'$typed'(Type, Code, [Code|Rest], Rest) :- code_type(Code, Type).
'$while'(Type, Codes, S0, S) :-
    ( Codes = [Code|More], '$typed'(Type, Code, S0, S1) -> '$while'(Type, More, S1, S) ; Codes = [], S = S0 ).

% These two take only what is there, so that a grammar which generates text writes no blanks.
'$present'(Type, [Code|Rest], Rest) :- nonvar(Code), code_type(Code, Type).
'$skip'(Type, S0, S) :- ( '$present'(Type, S0, S1) -> '$skip'(Type, S1, S) ; S = S0 ).

eos([], []).
eol(S0, S) :- ( S0 = [0'\n|S1] -> S = S1 ; S0 = [0'\r, 0'\n|S1] -> S = S1 ; eos(S0, S) ).
remainder(Rest, Rest, []).
blank(S0, S) :- '$present'(space, S0, S).
blanks(S0, S) :- '$skip'(space, S0, S).
blanks_to_nl(S0, S) :- ( S0 = [0'\n|S1] -> S = S1 ; blank(S0, S1) -> blanks_to_nl(S1, S) ; eos(S0, S) ).
white(S0, S) :- '$present'(white, S0, S).
whites(S0, S) :- '$skip'(white, S0, S).
nonblank(Code, S0, S) :- '$typed'(graph, Code, S0, S).
nonblanks(Codes, S0, S) :- '$while'(graph, Codes, S0, S).
alpha_to_lower(Lower, [Code|S], S) :-
    ( var(Code) -> Code = Lower ; code_type(Code, alpha), char_code(Char, Code), downcase_atom(Char, Small), char_code(Small, Lower) ).
prolog_var_name(Name, [First|S0], S) :-
    ( First == 0'_ -> true ; code_type(First, upper) ), '$while'(csym, Others, S0, S), atom_codes(Name, [First|Others]).

string(Codes, S0, S) :- '$append'(Codes, S, S0).
string_without(Ends, Codes, S0, S) :- ( is_list(Ends) -> Stops = Ends ; atom_codes(Ends, Stops) ), '$until'(Stops, Codes, S0, S).
'$until'(Stops, Codes, S0, S) :-
    ( Codes = [Code|More], S0 = [Code|S1], \+ memberchk(Code, Stops) -> '$until'(Stops, More, S1, S) ; Codes = [], S = S0 ).
atom(Atom, S0, S) :- must_be(ground, Atom), '$written'("~w", Atom, S0, S).
'$written'(Template, Term, S0, S) :- format(codes(Codes), Template, [Term]), append(Codes, S, S0).

% Numbers

digit(Code, [Code|S], S) :-
    ( integer(Code) -> Code >= 0'0, Code =< 0'9 ; var(Code) -> between(0'0, 0'9, Code) ; code_type(Code, digit) ).
digits(Codes, S0, S) :- ( Codes = [Code|More], digit(Code, S0, S1) -> digits(More, S1, S) ; Codes = [], S = S0 ).
integer(N, S0, S) :- ( nonvar(N) -> '$written'("~d", N, S0, S) ; '$signed'(Codes, S0, S), number_codes(N, Codes) ).
number(N, S0, S) :-
    (   nonvar(N) -> must_be(number, N), '$written'("~w", N, S0, S)
    ;   '$signed'(Whole, S0, S1),
        ( S1 = [0'.|T1], digits([D|Ds], T1, S2) -> Fraction = [0'., D|Ds] ; Fraction = [], S2 = S1 ),
        ( S2 = [E|T2], memberchk(E, `eE`), '$signed'(Power, T2, S3) -> Exponent = [E|Power] ; Exponent = [], S3 = S2 ),
        append([Whole, Fraction, Exponent], Codes), number_codes(N, Codes), S = S3
    ).
float(X, S0, S) :- number(X, S0, S), float(X).
'$signed'(Codes, S0, S) :-
    ( S0 = [Sign|S1], memberchk(Sign, `-+`) -> Codes = [Sign, D|Ds] ; S1 = S0, Codes = [D|Ds] ), digits([D|Ds], S1, S).

xdigit(Weight, [Code|S], S) :-
    ( nth0(Weight, `0123456789abcdef`, Code) ; nth0(Letter, `ABCDEF`, Code), Weight is Letter + 10 ), ( nonvar(Code) -> ! ; true ).
xdigits(Weights, S0, S) :- ( Weights = [Weight|More], xdigit(Weight, S0, S1) -> xdigits(More, S1, S) ; Weights = [], S = S0 ).
xinteger(N, S0, S) :-
    (   integer(N) -> '$written'("~16r", N, S0, S)
    ;   ( S0 = [0'-|S1] -> Sign = -1 ; S0 = [0'+|S1] -> Sign = 1 ; S1 = S0, Sign = 1 ),
        xdigits([First|Others], S1, S), foldl('$hex_digit', Others, First, Size), N is Sign * Size
    ).
'$hex_digit'(Weight, Before, After) :- After is 16 * Before + Weight.

% Repetition and choice

optional(Wanted, Default, S0, S) :- ( call_dcg(Wanted, S0, S1) -> S = S1 ; call_dcg(Default, S0, S1) -> S = S1 ).

% The longest sequence comes first.
sequence(Element, List, S0, S) :-
    (   List == [] -> S = S0
    ;   nonvar(List) -> List = [X|Xs], call(Element, X, S0, S1), sequence(Element, Xs, S1, S)
    ;   List = [X|Xs], call(Element, X, S0, S1), sequence(Element, Xs, S1, S)
    ;   List = [], S = S0
    ).

% In parsing, a separator is final: the element before it is not read again, and another must follow.
sequence(Element, Separator, List, S0, S) :-
    (   var(List)
    ->  (   call(Element, X, S0, S1)
        *-> ( call_dcg(Separator, S1, S2) -> !, List = [X|Xs], '$elements'(Element, Separator, Xs, S2, S) ; List = [X], S = S1 )
        ;   List = [], S = S0
        )
    ;   List = [X|Xs]
    ->  call(Element, X, S0, S1), ( Xs == [] -> S = S1 ; call_dcg(Separator, S1, S2), sequence(Element, Separator, Xs, S2, S) )
    ;   List = [], S = S0
    ).
sequence(Open, Element, Separator, Close, List, S0, S) :-
    call_dcg(Open, S0, S1), sequence(Element, Separator, List, S1, S2), call_dcg(Close, S2, S3), !, S = S3.
'$elements'(Element, Separator, List, S0, S) :- sequence(Element, Separator, Found, S0, S), Found = [_|_], List = Found.
