% Listings and messages, on top of the predicates that write.

format(Template) :- format(Template, []).
ansi_format(_, Template, Arguments) :- format(Template, Arguments).
sformat(String, Template, Arguments) :- format(string(String), Template, Arguments).
write_length(Term, Length, Options) :-
    write_term(string(Text), Term, Options), string_length(Text, Length), option(max_length(Most), Options, Length), Length =< Most.

portray_clause(Clause) :- portray_clause(current_output, Clause, []).
portray_clause(Stream, Clause) :- portray_clause(Stream, Clause, []).

listing :- listing(_).
listing(Qualified) :-
    strip_module(Qualified, Module, What),
    (   var(What) -> forall(current_predicate(Module:Name/Arity), '$list_procedure'(Module, Name, Arity))
    ;   is_list(What) -> forall(member(Each, What), system:listing(Module:Each))
    ;   ( What = Name/Arity -> true ; What = Name//Given -> Arity is Given + 2 ; Name = What ),
        ( \+ \+ current_predicate(Module:Name/Arity) -> true ; existence_error(procedure, What) ),
        forall(current_predicate(Module:Name/Arity), '$list_procedure'(Module, Name, Arity))
    ).
'$list_procedure'(Module, Name, Arity) :-
    functor(Head, Name, Arity),
    ( predicate_property(Module:Head, dynamic) -> format(":- dynamic ~q.~n~n", [Name/Arity]) ; true ),
    forall(clause(Module:Head, Body, Reference), '$list_clause'((Head :- Body), Reference)),
    nl.
'$list_clause'(Clause, Reference) :-
    (   '$written'(Reference, Written-Names) -> portray_clause(current_output, Written, [variable_names(Names)])
    ;   portray_clause(Clause)
    ).

% A program puts its own terms into words with prolog:message//1, and takes messages over with message_hook/3.
print_message(Kind, Message) :-
    '$message_lines'(Message, Lines),
    (   '$hook'(user:message_hook(Message, Kind, Lines)) -> true
    ;   '$message_prefix'(Kind, _) -> print_message_lines(user_error, kind(Kind), Lines)
    ;   true
    ).
message_to_string(Message, String) :-
    '$message_lines'(Message, Lines), with_output_to(string(String), maplist('$message_part'(current_output, ''), Lines)).
print_message_lines(Stream, Start, Lines) :-
    ( Start = kind(Kind) -> ( '$message_prefix'(Kind, Prefix) -> true ; Prefix = '' ) ; Prefix = Start ),
    format(Stream, Prefix, []), maplist('$message_part'(Stream, Prefix), Lines),
    ( last(Lines, flush) -> true ; nl(Stream) ).

'$message_prefix'(Kind, Prefix) :-
    Kind \== silent, Kind \= debug(_),
    ( Kind == error -> Prefix = 'ERROR: ' ; Kind == warning -> Prefix = 'Warning: ' ; Kind == informational -> Prefix = '% ' ; Prefix = '' ).
'$message_lines'(Message, Lines) :-
    (   var(Message) -> Lines = ['Unknown message: ~p'-[Message]]
    ;   '$hook'(prolog:message(Message, Own, [])) -> Lines = Own
    ;   Message = format(Template, Arguments) -> Lines = [Template-Arguments]
    ;   Message = error(_, _) -> '$error_text'(Message, Text), Lines = ['~s'-[Text]]
    ;   Lines = ['Unknown message: ~p'-[Message]]
    ).
'$message_part'(Stream, Prefix, Part) :-
    (   Part == nl -> nl(Stream), format(Stream, Prefix, [])
    ;   Part == flush -> flush_output(Stream)
    ;   ( Part = Template-Arguments ; Part = ansi(_, Template, Arguments) ) -> format(Stream, Template, Arguments)
    ;   Part = url(Place) -> write(Stream, Place)
    ;   Part == at_same_line -> true
    ;   format(Stream, Part, [])
    ).

% A predicate that the module only inherits, such as a program's own message//1, is no hook.
'$hook'(Module:Goal) :- functor(Goal, Name, Arity), current_predicate(Owner:Name/Arity), Owner == Module, call(Module:Goal).
