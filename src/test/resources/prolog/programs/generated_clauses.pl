% Term expansion that writes accessors and a table of squares at load time.
term_expansion(structure(Spec), Clauses) :-
    Spec =.. [Name|Fields],
    findall(Clause, accessor(Name, Fields, Clause), Clauses).
term_expansion(squares(N), Clauses) :- findall(square(I, S), ( between(1, N, I), S is I * I ), Clauses).
term_expansion((Head := Expression), (Full :- Result is Expression)) :-
    Head =.. Parts, append(Parts, [Result], All), Full =.. All.

accessor(Name, Fields, Clause) :-
    same_length(Fields, Values), Term =.. [Name|Values],
    nth1(I, Fields, Field), nth1(I, Values, Value),
    atomic_list_concat([Name, Field], '_', Accessor),
    Clause =.. [Accessor, Term, Value].

structure(book(title, author, year)).
squares(20).
hypotenuse(A, B) := sqrt(A * A + B * B).

main :-
    Book = book('Flatland', abbott, 1884),
    book_title(Book, T), book_year(Book, Y), format("~q, ~d~n", [T, Y]),
    forall(( square(A, AA), square(B, BB), A < B, CC is AA + BB, square(_, CC) ),
           ( hypotenuse(A, B, C), format("~d ~d ~1f~n", [A, B, C]) )),
    listing(book_author/2),
    expand_term((greeting --> [hello], name), Clause), portray_clause(Clause).
