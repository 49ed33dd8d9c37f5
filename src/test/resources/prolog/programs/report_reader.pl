% Reads lines and terms from text, and prints a report of them.
:- use_module(library(readutil)).

lines(In, Lines) :-
    read_line_to_string(In, Line),
    ( Line == end_of_file -> Lines = [] ; Lines = [Line|Rest], lines(In, Rest) ).

sale(Line, sale(Item, Count, Price)) :-
    split_string(Line, ",", " ", [I, C, P]),
    atom_string(Item, I), number_string(Count, C), term_string(Price, P).

terms(In) :-
    repeat,
    read_term(In, Term, [variable_names(Names)]),
    (   Term == end_of_file -> !
    ;   write_term(Term, [variable_names(Names), quoted(true)]), nl, fail
    ).

main :-
    setup_call_cleanup(open_string("pencil, 12, 0.5\neraser, 3, 1.25\npencil, 1200, 0.45", In), lines(In, Lines), close(In)),
    maplist(sale, Lines, Sales),
    forall(aggregate(r(sum(N), sum(N * P)), member(sale(Item, N, P), Sales), r(Count, Total)),
           format("~w~t~10|~t~D~8+~t~2f~10+~n", [Item, Count, Total])),
    open_string("likes(X, 'New York') :- city(X). % a rule\nlist([H|T], \"text\").", Program),
    terms(Program), close(Program).
