% Roman numerals in both directions, with text as lists of characters.
:- use_module(library(clpfd)).
:- set_prolog_flag(double_quotes, chars).

numeral(1000, "M"). numeral(900, "CM"). numeral(500, "D"). numeral(400, "CD").
numeral(100, "C").  numeral(90, "XC").  numeral(50, "L").  numeral(40, "XL").
numeral(10, "X").   numeral(9, "IX").   numeral(5, "V").   numeral(4, "IV").  numeral(1, "I").

seq([]) --> [].
seq([X|Xs]) --> [X], seq(Xs).

... --> [] | [_], ... .

roman(0) --> [].
roman(N) --> { N #>= Value, Rest #= N - Value, numeral(Value, Letters) }, seq(Letters), roman(Rest).

main :-
    forall(member(N, [4, 1990, 2024, 3888]),
           ( once(phrase(roman(N), Cs)), format("~d is ~s~n", [N, Cs]) )),
    once(phrase(roman(Year), "MCMLXXII")), writeln(Year),
    findall(X, ( between(1, 40, X), once(phrase(roman(X), Cs)), once(phrase((..., "XXX", ...), Cs)) ), Xs),
    writeln(Xs).
