% A calculator whose grammar is left recursive, which tabling allows.
:- use_module(library(dcg/basics)).

:- table expr//1, term//1.

expr(A + B) --> expr(A), [+], term(B).
expr(A - B) --> expr(A), [-], term(B).
expr(T) --> term(T).
term(A * B) --> term(A), [*], factor(B).
term(A / B) --> term(A), [/], factor(B).
term(F) --> factor(F).
factor(N) --> [N], { number(N) }.
factor(-F) --> [-], factor(F).
factor(E) --> ['('], expr(E), [')'].

tokens([T|Ts]) --> blanks, token(T), !, tokens(Ts).
tokens([]) --> blanks.
token(Op) --> [C], { memberchk(C, `+-*/()`), char_code(Op, C) }.
token(N) --> number(N).

calculate(Text) :-
    string_codes(Text, Codes),
    (   phrase(tokens(Ts), Codes), phrase(expr(E), Ts)
    ->  catch(( V is E, format("~k = ~w~n", [E, V]) ), error(Error, _), print_error(Error))
    ;   format("cannot read ~q~n", [Text])
    ).

print_error(Error) :- format("error: ~p~n", [Error]).

main :- maplist(calculate, ["1 - 2 - 3", "2*(3+4)/4", "-(1.5 + 2) * 2", "8/2/2", "1/0", "1 + + 2"]).
