% Streams, on top of the predicates in Java: the forms that leave out the stream, and library(readutil).

close(Stream, Options) :-
    must_be(list, Options),
    ( memberchk(force(true), Options) -> catch(close(Stream), error(_, _), true) ; close(Stream) ).

read(Term) :- read_term(current_input, Term, []).
read(Stream, Term) :- read_term(Stream, Term, []).
read_term(Term, Options) :- read_term(current_input, Term, Options).
read_clause(Stream, Term, Options) :- read_term(Stream, Term, [syntax_errors(dec10)|Options]).
at_end_of_stream :- at_end_of_stream(current_input).
get0(Code) :- get_code(Code).
get0(Stream, Code) :- get_code(Stream, Code).
get(Code) :- get(current_input, Code).
get(Stream, Code) :- get_code(Stream, Next), ( between(0, 32, Next) -> get(Stream, Code) ; Code = Next ).
get_single_char(Code) :- get(user_input, Code), ( Code < 0 -> true ; skip(user_input, 0'\n) ).
skip(Char) :- skip(current_input, Char).
skip(Stream, Char) :- read_string(Stream, [Char], "", _, _).
ttyflush :- flush_output(user_output).

% No prompt is ever shown, as SWI-Prolog shows none when its input is a pipe.
prompt(Old, New) :- ( nb_current('$prompt', Now) -> Old = Now ; Old = '|: ' ), nb_setval('$prompt', New).
prompt1(_).

% Positions

line_count(Stream, Count) :- '$position'(Stream, line_count, Count).
line_position(Stream, Column) :- '$position'(Stream, line_position, Column).
character_count(Stream, Count) :- '$position'(Stream, char_count, Count).
'$position'(Stream, Field, Value) :-
    must_be(nonvar, Stream), stream_property(Stream, position(Position)), stream_position_data(Field, Position, Value).
stream_position_data(char_count, '$stream_position'(Count, _, _, _), Count).
stream_position_data(line_count, '$stream_position'(_, Count, _, _), Count).
stream_position_data(line_position, '$stream_position'(_, _, Column, _), Column).
set_stream_position(Stream, Position) :-
    must_be(nonvar, Position),
    ( stream_position_data(char_count, Position, Count) -> '$move_to'(Stream, Count) ; domain_error(stream_position, Position) ).

% Edinburgh's input and output. A file stays open under its name until it is seen or told.

see(Source) :- '$named_stream'(Source, read, Stream), current_input(Old), set_input(Stream), '$push_stream'('$seeing', Old).
tell(Target) :- '$tell'(Target, write).
'$tell'(Target, Mode) :-
    '$named_stream'(Target, Mode, Stream), current_output(Old), set_output(Stream), '$push_stream'('$telling', Old).
seen :- current_input(Stream), close(Stream), '$pop_stream'('$seeing', Old), set_input(Old).
told :- current_output(Stream), close(Stream), '$pop_stream'('$telling', Old), set_output(Old).
seeing(Stream) :- ( current_input(user_input) -> Stream = user ; current_input(Stream) ).
telling(Stream) :- ( current_output(user_output) -> Stream = user ; current_output(Stream) ).

'$named_stream'(Name, Mode, Stream) :-
    (   ( Name == user ; is_stream(Name) ) -> Stream = Name
    ;   ( Mode == read -> Use = 'see ' ; Use = 'tell ' ), atom_concat(Use, Name, Alias),
        ( is_stream(Alias) -> Stream = Alias ; open(Name, Mode, Stream, [alias(Alias)]) )
    ).
'$push_stream'(Key, Stream) :- '$stream_stack'(Key, Stack), exclude(==(Stream), Stack, Others), nb_setval(Key, [Stream|Others]).
'$pop_stream'(Key, Stream) :- '$stream_stack'(Key, Stack), ( Stack = [Stream|Rest] -> nb_setval(Key, Rest) ; Stream = user ).
'$stream_stack'(Key, Open) :- ( nb_current(Key, Streams) -> include(is_stream, Streams, Open) ; Open = [] ).

% Lines, and whole streams and files

read_line_to_string(Stream, Line) :-
    read_string(Stream, "\n", "\r", End, Text), ( End == -1, Text == "" -> Line = end_of_file ; Line = Text ).
read_line_to_codes(Stream, Codes) :-
    read_line_to_string(Stream, Line), ( Line == end_of_file -> Codes = Line ; string_codes(Line, Read), Codes = Read ).
read_line_to_codes(Stream, Codes, Tail) :-
    read_string(Stream, "\n", "", End, Text),
    ( End == -1 -> Tail = [], string_codes(Text, Codes) ; format(codes(Codes, Tail), "~s~n", [Text]) ).
read_stream_to_codes(Stream, Codes) :- read_stream_to_codes(Stream, Codes, []).
read_stream_to_codes(Stream, Codes, Tail) :- read_string(Stream, _, Text), write(codes(Codes, Tail), Text).

read_file_to_string(File, String, Options) :-
    open(File, read, Stream, Options),
    catch(read_string(Stream, _, Text), Ball, ( close(Stream), throw(Ball) )), close(Stream),
    String = Text.
read_file_to_codes(File, Codes, Options) :-
    read_file_to_string(File, Text, Options), '$tail_option'(Options, Tail), write(codes(Codes, Tail), Text).
read_file_to_terms(File, Terms, Options) :-
    open(File, read, Stream, Options), '$tail_option'(Options, Tail),
    catch('$read_terms'(Stream, Options, Read, Tail), Ball, ( close(Stream), throw(Ball) )), close(Stream),
    Terms = Read.
'$tail_option'(Options, Tail) :- ( memberchk(tail(Given), Options) -> Tail = Given ; Tail = [] ).
'$read_terms'(Stream, Options, Terms, Tail) :-
    copy_term(Options, Fresh), read_term(Stream, Term, Fresh),
    ( Term == end_of_file -> Terms = Tail ; Terms = [Term|More], '$read_terms'(Stream, Options, More, Tail) ).

% The text is read whole before the grammar sees it.
phrase_from_file(Grammar, File) :- phrase_from_file(Grammar, File, []).
phrase_from_file(Grammar, File, Options) :- read_file_to_codes(File, Codes, Options), phrase(Grammar, Codes).
phrase_from_stream(Grammar, Stream) :- read_stream_to_codes(Stream, Codes), phrase(Grammar, Codes).

copy_stream_data(From, To) :- copy_stream_data(From, To, _).
copy_stream_data(From, To, Length) :- read_string(From, Length, Text), write(To, Text).
