% Edinburgh's formatted output. What is not a directive, or has no argument left, is written as it stands.

writef(Template) :- writef(Template, []).
writef(Template, Arguments) :- string_chars(Template, Chars), '$writef'(Chars, Arguments).
swritef(String, Template) :- swritef(String, Template, []).
swritef(String, Template, Arguments) :- with_output_to(string(String), writef(Template, Arguments)).

'$writef'([], _).
'$writef'([Char|Chars], Arguments) :-
    (   Char == '%', '$writef_directive'(Chars, Rest, Arguments, Left) -> '$writef'(Rest, Left)
    ;   Char == (\), '$writef_escape'(Chars, Rest, Meant) -> put_char(Meant), '$writef'(Rest, Arguments)
    ;   put_char(Char), '$writef'(Chars, Arguments)
    ).

'$writef_directive'([f|Rest], Rest, Arguments, Arguments) :- flush_output.
'$writef_directive'([r|Rest], Rest, [Term, Times|Left], Left) :- forall(between(1, Times, _), write(Term)).
'$writef_directive'([Letter|Rest], Rest, [Argument|Left], Left) :-
    memberchk(Letter-Template, [w-"~w", d-"~k", p-"~p", q-"~q", s-"~s", n-"~c"]), format(Template, [Argument]).
'$writef_directive'(Chars, Rest, [Term|Left], Left) :-
    '$writef_number'(Chars, [Letter|Rest], Width), downcase_atom(Letter, Side), memberchk(Side, [l, r, c]),
    write_length(Term, Length, [numbervars(true)]), Spare is max(0, Width - Length),
    ( Side == l -> Before = 0 ; Side == r -> Before = Spare ; Before is Spare // 2 ),
    tab(Before), write(Term), tab(Spare - Before).

'$writef_escape'([Letter|Rest], Rest, Meant) :- memberchk(Letter-Meant, [n-'\n', l-'\n', r-'\r', t-'\t', (\)-(\), '%'-'%']).
'$writef_escape'(Chars, Rest, Meant) :- '$writef_number'(Chars, Rest, Code), char_code(Meant, Code).

'$writef_number'([Digit|Chars], Rest, Number) :- char_type(Digit, digit(First)), '$writef_digits'(Chars, Rest, First, Number).
'$writef_digits'(Chars, Rest, SoFar, Number) :-
    (   Chars = [Digit|More], char_type(Digit, digit(Weight)) -> Next is 10 * SoFar + Weight, '$writef_digits'(More, Rest, Next, Number)
    ;   Rest = Chars, Number = SoFar
    ).
