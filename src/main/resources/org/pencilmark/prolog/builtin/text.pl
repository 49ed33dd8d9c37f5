% Atoms and strings, on top of the predicates in Java.

concat_atom(Parts, Whole) :- atomic_list_concat(Parts, Whole).
concat_atom(Parts, Separator, Whole) :- atomic_list_concat(Parts, Separator, Whole).
atomic_concat(Front, Back, Whole) :- atomic_list_concat([Front, Back], Whole).
atomics_to_string(Parts, String) :- atomics_to_string(Parts, '', String).
atomics_to_string(Parts, Separator, String) :- atomic_list_concat(Parts, Separator, Atom), string_concat(Atom, "", String).

text_concat(X, Y, Z) :-
    maplist('$unlisted', [X, Y, Z], [Front, Back, Whole]),
    ( ( string(X) ; string(Y) ) -> string_concat(Front, Back, Whole) ; atom_concat(Front, Back, Whole) ).
'$unlisted'(Text, Atomic) :- ( is_list(Text) -> atom_string(Atomic, Text) ; Atomic = Text ).

string_code(Index, String, Code) :-
    text_to_string(String, Text), ( var(Index) -> true ; succ(Before, Index) ),
    sub_atom(Text, Before, 1, _, Char), succ(Before, Index), char_code(Char, Code).
get_string_code(Index, String, Code) :-
    string_length(String, Length),
    ( between(1, Length, Index) -> string_code(Index, String, Code) ; domain_error(range(1, Length), Index) ).

sub_atom_icasechk(Whole, Start, Part) :-
    downcase_atom(Whole, LowerWhole), downcase_atom(Part, LowerPart), sub_atom(LowerWhole, Start, _, _, LowerPart), !.

string_lines(String, Lines) :-
    (   var(String) -> with_output_to(string(String), forall(member(Line, Lines), writeln(Line)))
    ;   split_string(String, "\n", "\r", Pieces), ( append(Full, [""], Pieces) -> Lines = Full ; Lines = Pieces )
    ).

normalize_space(Sink, Text) :-
    format(string(String), "~a", [Text]), split_string(String, " \t\n\r\f\v", "", Pieces), exclude(==(""), Pieces, Words),
    atomic_list_concat(Words, ' ', Joined), format(Sink, "~w", [Joined]).

atom_to_term(Atom, Term, Names) :- read_term_from_atom(Atom, Term, [variable_names(Names)]).
term_to_atom(Term, Atom) :-
    ( var(Atom) -> write_term(atom(Atom), Term, [quoted(true)]) ; read_term_from_atom(Atom, Term, []) ).
term_string(Term, String) :- term_string(Term, String, []).
term_string(Term, String, Options) :-
    ( var(String) -> write_term(string(String), Term, [quoted(true)|Options]) ; read_term_from_atom(String, Term, Options) ).
