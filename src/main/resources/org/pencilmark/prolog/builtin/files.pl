% The names of files. Taking one apart needs no permission; whatever looks at the file system does.

file_base_name(Path, Base) :- '$path_parts'(Path, _, Base).
file_directory_name(Path, Directory) :- '$path_parts'(Path, Directory, _).
'$path_parts'(Path, Directory, Base) :-
    atom_string(Atom, Path),
    (   Atom == (/) -> Directory = (/), Base = (/)
    ;   atom_concat(Shorter, /, Atom) -> '$path_parts'(Shorter, Directory, Base)
    ;   '$last_piece'(Atom, /, Front, Last) -> Base = Last, ( Front == '' -> Directory = (/) ; Directory = Front )
    ;   Directory = '.', Base = Atom
    ).

% Fails if the separator is not there.
'$last_piece'(Atom, Separator, Front, Last) :-
    atomic_list_concat(Pieces, Separator, Atom), append([First|Others], [Last], Pieces), !,
    atomic_list_concat([First|Others], Separator, Front).

file_name_extension(Base, Extension, Name) :-
    (   nonvar(Name), ( var(Base) ; var(Extension) )
    ->  (   '$last_piece'(Name, '.', Front, Last), \+ sub_atom(Last, _, _, _, /) -> true
        ;   atom_string(Front, Name), Last = ''
        ),
        '$same_name'(Base, Front), ( var(Extension) -> Extension = Last ; '$dotted'(Extension, Ending), '$dotted'(Last, Ending) )
    ;   '$dotted'(Extension, Ending),
        ( atom_concat(_, Ending, Base) -> atom_string(Whole, Base) ; atom_concat(Base, Ending, Whole) ), '$same_name'(Name, Whole)
    ).
'$dotted'(Extension, Ending) :-
    ( ( atom_length(Extension, 0) ; sub_atom(Extension, 0, 1, _, '.') ) -> Dot = '' ; Dot = '.' ), atom_concat(Dot, Extension, Ending).
'$same_name'(Given, Atom) :- atom_concat(Atom, '', Given).

is_absolute_file_name(Path) :- atomic(Path), sub_atom(Path, 0, 1, _, /).
directory_file_path(Directory, File, Path) :-
    (   ( var(Directory) ; var(File) ) -> '$path_parts'(Path, Directory, File)
    ;   ( is_absolute_file_name(File) ; Directory == '.' ) -> Path = File
    ;   atom_concat(_, /, Directory) -> atom_concat(Directory, File, Path)
    ;   atomic_list_concat([Directory, /, File], Path)
    ).

absolute_file_name(File, Path) :- '$absolute_name'(File, Path).
absolute_file_name(File, Path, Options) :-
    option(relative_to(Start), Options, '.'), ( exists_file(Start) -> file_directory_name(Start, From) ; From = Start ),
    option(file_type(Type), Options, any), option(access(Access), Options, none),
    ( memberchk(Type, [prolog, source]) -> Usual = [pl, ''] ; Usual = [''] ), option(extensions(Extensions), Options, Usual),
    (   member(Extension, Extensions), file_name_extension(File, Extension, Name), directory_file_path(From, Name, Found),
        access_file(Found, Access), ( Type == directory -> exists_directory(Found) ; true )
    ->  absolute_file_name(Found, Path)
    ;   \+ option(file_errors(fail), Options), existence_error(source_sink, File)
    ).

% A process in Java cannot change its directory.
working_directory(Old, New) :-
    absolute_file_name('.', Here), directory_file_path(Here, '', Old),
    ( absolute_file_name(New, Here) -> true ; '$error'(unsupported('changing the directory', New)) ).

tmp_file(Hint, File) :- '$temporary_file'(Hint, '', File), delete_file(File).
tmp_file_stream(Kind, File, Stream) :-
    ( is_list(Kind) -> Options = Kind ; Kind == binary -> Options = [type(binary)] ; Options = [encoding(Kind)] ),
    option(extension(Extension), Options, ''), '$dotted'(Extension, Ending),
    '$temporary_file'(stream, Ending, File), open(File, write, Stream, Options).
