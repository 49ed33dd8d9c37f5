% Older and rarer names that SWI-Prolog still knows without an import, and that published programs therefore use.

checklist(Goal, List) :- maplist(Goal, List).
sublist(Goal, List, Chosen) :- include(Goal, List, Chosen).
merge(Xs, Ys, Merged) :- append(Xs, Ys, All), sort(0, @=<, All, Merged).
merge_set(Xs, Ys, Set) :- ord_union(Xs, Ys, Set).
proper_list(Term) :- is_list(Term).
concat(A, B, Whole) :- atom_concat(A, B, Whole).
string_to_list(String, Codes) :- string_codes(String, Codes).
write_ln(Term) :- writeln(Term).
display(Term) :- write_term(Term, [quoted(true), ignore_ops(true)]).
otherwise.
on_exception(Catcher, Goal, Recovery) :- catch(Goal, Catcher, Recovery).
raise_exception(Ball) :- throw(Ball).

% There is one thread, so nothing has to wait.
with_mutex(_, Goal) :- once(Goal).

% The stacks grow as they are needed, up to a limit that no program can change.
set_prolog_stack(Stack, Setting) :- must_be(oneof([local, global, trail, argument]), Stack), must_be(compound, Setting).

% Text as lists of codes

format_to_codes(Template, Arguments, Codes) :- format(codes(Codes), Template, Arguments).
write_to_codes(Term, Codes) :- format(codes(Codes), "~w", [Term]).
with_output_to_codes(Goal, Codes) :- with_output_to(codes(Codes), Goal).
read_from_codes(Codes, Term) :- atom_codes(Text, Codes), term_to_atom(Term, Text).
format_to_chars(Template, Arguments, Codes) :- format_to_codes(Template, Arguments, Codes).
write_to_chars(Term, Codes) :- write_to_codes(Term, Codes).
atom_to_chars(Atom, Codes) :- write_to_codes(Atom, Codes).
number_to_chars(Number, Codes) :- write_to_codes(Number, Codes).
with_output_to_chars(Goal, Codes) :- with_output_to_codes(Goal, Codes).
read_from_chars(Codes, Term) :- read_from_codes(Codes, Term).

% The tests of library(ctypes)

is_alnum(Code) :- code_type(Code, alnum).
is_alpha(Code) :- code_type(Code, alpha).
is_csym(Code) :- code_type(Code, csym).
is_csymf(Code) :- code_type(Code, csymf).
is_digit(Code) :- code_type(Code, digit).
is_graph(Code) :- code_type(Code, graph).
is_lower(Code) :- code_type(Code, lower).
is_upper(Code) :- code_type(Code, upper).
is_punct(Code) :- code_type(Code, punct).
is_space(Code) :- code_type(Code, space).
is_white(Code) :- code_type(Code, white).

% Monday is 1. Counting the year from March puts the leap day at its end.
day_of_the_week(date(Year, Month, Day), Weekday) :-
    Months is 12 * Year + Month - 3, Y is Months div 12, M is Months mod 12,
    Weekday is (Y + Y div 4 - Y div 100 + Y div 400 + (153 * M + 2) div 5 + Day + 1) mod 7 + 1.
