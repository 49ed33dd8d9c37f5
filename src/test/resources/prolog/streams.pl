:- ensure_loaded(show).
:- style_check(-singleton).

all(Template, Goal, List) :- findall(Template, Goal, List).

% A stream's name differs from run to run.
portray(Stream) :- atomic(Stream), format(string(Name), "~w", [Stream]), sub_string(Name, 0, _, _, "<stream>"), write(stream).

file(Text, File) :- tmp_file(case, File), open(File, write, Out), write(Out, Text), close(Out).

% Runs a goal while a stream reads a file that holds the text.
in(Text, Stream, Goal) :- in(Text, [], Stream, Goal).
in(Text, Options, Stream, Goal) :- file(Text, File), open(File, read, Stream, Options), call(Goal).

edinburgh(First, Terms, Text, Size) :-
    tmp_file(case, File), tell(File), write('a. b.'), told, append(File), write(' c.'), told,
    see(File), read(First), seen, read_file_to_terms(File, Terms, []), read_file_to_string(File, Text, []), size_file(File, Size).
bytes(Read) :-
    tmp_file_stream(binary, File, Out), maplist(put_byte(Out), [0, 195, 169]), close(Out),
    open(File, read, In, [type(binary)]), peek_byte(In, Peeked), length(Bytes, 4), maplist(get_byte(In), Bytes), close(In),
    read_file_to_codes(File, Codes, [encoding(utf8)]), Read = Peeked-Bytes-Codes.
unreadable(Stream) :- catch(( read(Stream, _), fail ), error(syntax_error(_), _), true).
parsed(Text, Grammar) :- file(Text, File), phrase_from_file(Grammar, File).
clauses(Text, Terms) :- file(Text, File), read_file_to_terms(File, Terms, []).
directory(Names) :-
    tmp_file(case, Directory), make_directory(Directory), directory_file_path(Directory, moved, Moved),
    file(a, File), rename_file(File, Moved), \+ exists_file(File), directory_files(Directory, Found), msort(Found, Names),
    delete_file(Moved), delete_directory(Directory), \+ exists_directory(Directory).

case((open(_,read,_))).
case((open(f,_,_))).
case((open(f,1,_))).
case((open(f,foo,_))).
case((open(f(x),read,_))).
case((open(1,read,_))).
case((open(nosuch,read,_))).
case((open(f,read,_,_))).
case((open(f,read,_,[_]))).
case((open(f,read,_,foo))).
case((open(f,read,_,[type(foo)]))).
case((close(_))).
case((close(foo))).
case((close(1))).
case((close(user_output))).
case((close(user_input))).
case((in(a,S,(close(S),close(S))))).
case((in(a,S,(close(S),get_char(S,_))))).
case((set_input(user_output))).
case((set_output(user_input))).
case((set_input(_))).
case((current_output(foo))).
case((current_output(1))).
case((current_input(S))).
case((current_output(S))).
case((current_output(user_output))).
case((current_output(S), atomic(S), \+ atom(S), blob(S,T), is_stream(S))).
case((is_stream(foo))).
case((is_stream(user_error))).
case((stream_property(foo,_))).
case((stream_property(_,foo))).
case((stream_property(S,alias(user_input)))).
case((flush_output(user_input))).
case((in(a,S,(get_char(S,A),get_char(S,B),get_char(S,C))))).
case((in(a,[eof_action(error)],S,(get_char(S,A),get_char(S,B),get_char(S,C))))).
case((in(a,[eof_action(error)],S,(get_char(S,A),peek_char(S,B),get_char(S,C),stream_property(S,end_of_stream(E)))))).
case((in(a,S,get_char(S,1)))).
case((in(a,S,get_char(S,b)))).
case((in(a,S,get_code(S,a)))).
case((in(a,S,get_byte(S,B)))).
case((in(a,[type(binary)],S,get_char(S,B)))).
case((in('a\r\nb',S,read_string(S,N,T)))).
case((in('a\r\nb\n\nc',S,(read_line_to_string(S,A),read_line_to_codes(S,B),read_line_to_string(S,C),read_line_to_string(S,D),read_line_to_string(S,E),read_line_to_codes(S,F))))).
case((in('a\nb',S,(read_line_to_codes(S,A,T),read_line_to_codes(S,B,U),read_line_to_codes(S,C,V))))).
case((in(' a, b ,c',S,(read_string(S,","," ",A,B),read_string(S,2,C),read_string(S,"","",D,E))))).
case((in(abc,S,(peek_string(S,2,P),read_stream_to_codes(S,C,T),at_end_of_stream(S))))).
case((in('"a".',S,read_term(S,T,[double_quotes(codes)])))).
case((in('f(. g.',S,read_term(S,T,[syntax_errors(quiet)])))).
case((in('a.',S,read_term(S,T,[foo(1)])))).
case((in('ab\ncd',S,(skip(S,0'c),line_count(S,L),line_position(S,P),character_count(S,C))))).
case((in('  a',S,get(S,C)))).
case((read(X))).
case((get_char(X))).
case((read_line_to_string(user_input,X))).
case((at_end_of_stream)).
case((in('a.',S,(set_input(S),read(X),close(S),current_input(I),stream_property(I,alias(A)))))).
case((in(abc,S,(stream_property(S,position(P)),get_char(S,A),set_stream_position(S,P),get_char(S,B))))).
case((in(abc,S,(set_stream(S,alias(zz)),get_char(zz,B))))).
case((set_stream(user_output,foo(1)))).
case((seeing(S),telling(T))).
case((see(nosuch))).
case((delete_file(nosuch))).
case((delete_file(_))).
case((exists_file(nosuch))).
case((exists_file(1))).
case((size_file(nosuch,_))).
case((read_file_to_string(nosuch,_,[]))).
case((delete_directory(nosuch))).
case((directory_files(nosuch,_))).
case((rename_file(nosuch,b))).
case((access_file(nosuch,read))).
case((file_base_name('a/b.c',X))).
case((file_base_name('a/b/',X))).
case((file_base_name("/",X))).
case((file_directory_name('a/b/c',X))).
case((file_directory_name(a,X))).
case((file_directory_name('/a',X))).
case((file_name_extension(B,E,'a.b/c.d.e'))).
case((file_name_extension(B,E,'a.b/c'))).
case((file_name_extension(a,pl,X))).
case((file_name_extension('a.pl',pl,X))).
case((file_name_extension(a,'.pl',X))).
case((file_name_extension(a,'',X))).
case((file_name_extension(B,pl,'a.pl'))).
case((directory_file_path(a,b,X))).
case((directory_file_path('a/','/b',X))).
case((directory_file_path(D,F,'a/b'))).
case((prompt(O,O))).
case((prompt1(a))).
case((open_null_stream(S),write(S,a))).
case((open_string("ab",_S),copy_stream_data(_S,current_output))).
case((open_string(`a.`,S),read(S,X))).
case(edinburgh(First, Terms, Text, Size)).
case(bytes(Read)).
case(parsed(ab, ([First], "b"))).
case(directory(Names)).
case(clauses("a('. '). % no. end\nb(0'., \"x. y\", 1.5) /* nor. here */ :- X =.. Y, c.% last\n", Terms)).
case((in('a(\'\\q. \'). b.', S, ( unreadable(S), read(S, Next) )))).
