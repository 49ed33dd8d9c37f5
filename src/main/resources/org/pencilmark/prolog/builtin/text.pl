% Text and output, on top of the predicates in Java.

format(Template) :- format(Template, []).
ansi_format(_, Template, Arguments) :- format(Template, Arguments).
ttyflush.
print_message(Kind, Message) :- ( Kind == silent -> true ; format(user_error, "~w: ~q~n", [Kind, Message]) ).

atomic_list_concat(Parts, Whole) :- atomic_list_concat(Parts, '', Whole).
text_concat(X, Y, Z) :- ( ( string(X) ; string(Y) ) -> string_concat(X, Y, Z) ; atom_concat(X, Y, Z) ).
text_to_string(Text, String) :- format(string(String), "~s", [Text]).
number_string(N, String) :-
    ( var(String) -> atom_string(N, String) ; split_string(String, "", " \t\n", [Bare]), atom_number(Bare, N) ).
string_code(Index, String, Code) :- string_codes(String, Codes), nth1(Index, Codes, Code).
atom_to_term(Atom, Term, Names) :- '$read'(Atom, Term, Names).
term_to_atom(Term, Atom) :- ( var(Atom) -> '$quoted'(Term, atom(Atom)) ; '$read'(Atom, Term, _) ).
term_string(Term, String) :- ( var(String) -> '$quoted'(Term, string(String)) ; '$read'(String, Term, _) ).
'$quoted'(Term, Sink) :- copy_term_nat(Term, Copy), numbervars(Copy), format(Sink, "~q", [Copy]).

code_type(Code, Type) :- ( var(Code) -> between(0, 255, Code) ; true ), '$has_type'(Code, code, Type).
char_type(Char, Type) :- ( var(Char) -> between(0, 255, Code), char_code(Char, Code) ; true ), '$has_type'(Char, char, Type).
'$has_type'(X, Form, Type) :-
    ( integer(X) -> char_code(Char, X) ; Char = X ),
    (   Type = digit(Weight) -> '$character_type'(Char, digit), atom_number(Char, Weight)
    ;   Type = upper(Other) -> '$character_type'(Char, upper), downcase_atom(Char, Lower), '$as'(Form, Lower, Other)
    ;   Type = lower(Other) -> '$character_type'(Char, lower), upcase_atom(Char, Upper), '$as'(Form, Upper, Other)
    ;   Type = to_lower(Other), nonvar(Other) -> downcase_atom(Char, Lower), '$as'(Form, Lower, Other)
    ;   Type = to_upper(Other) -> downcase_atom(Char, Lower), '$as'(Form, Lower, Other)
    ;   Type = to_lower(Other) -> upcase_atom(Char, Upper), '$as'(Form, Upper, Other)
    ;   '$character_type'(Char, Type)
    ).
'$as'(char, Char, Char).
'$as'(code, Char, Code) :- char_code(Char, Code).

portray_clause(Clause) :-
    copy_term_nat(Clause, Copy), '$mark_singletons'(Copy), numbervars(Copy),
    (   Copy = (Head :- Body), Body \== true
    ->  '$portray'(Head), write(' :-'), '$portray_body'(Body)
    ;   Copy = (Head :- true) -> '$portray'(Head)
    ;   '$portray'(Copy)
    ),
    writeln('.').
'$portray'(Term) :- write_term(Term, [quoted(true), numbervars(true), spacing(next_argument)]).
'$portray_body'(Body) :-
    (   Body = (First, Rest) -> '$portray_body'(First), write(','), '$portray_body'(Rest)
    ;   write('\n    '), ( ( Body = (_ ; _) ; Body = (_ -> _) ) -> write('('), '$portray'(Body), write(')') ; '$portray'(Body) )
    ).
'$mark_singletons'(Term) :- '$occurrences'(Term, All, []), msort(All, Sorted), clumped(Sorted, Counts), maplist('$mark_singleton', Counts).
'$mark_singleton'(Variable-Count) :- ( Count =:= 1 -> Variable = '$VAR'('_') ; true ).
'$occurrences'(Term, All, Tail) :- ( var(Term) -> All = [Term|Tail] ; Term =.. [_|Arguments], foldl('$occurrences', Arguments, All, Tail) ).

listing(What) :-
    ( What = Name/Arity -> true ; What = Name//Given -> Arity is Given + 2 ; Name = What ),
    forall(( '$procedure'(Name/Arity), functor(Head, Name, Arity) ),
           (   ( '$property'(Head, dynamic) -> format(":- dynamic ~q/~w.~n~n", [Name, Arity]) ; true ),
               forall(clause(Head, Body), portray_clause((Head :- Body))),
               nl
           )).

current_output(current_output).
put(Code) :- put_char(Code).
concat_atom(Parts, Whole) :- atomic_list_concat(Parts, Whole).
concat_atom(Parts, Separator, Whole) :- atomic_list_concat(Parts, Separator, Whole).
normalize_space(Sink, Text) :-
    split_string(Text, " \t\n", "", Pieces), exclude(==(""), Pieces, Words), atomic_list_concat(Words, ' ', Joined),
    format(Sink, "~w", [Joined]).
