% Asking about the structure of a term, on top of the predicates in Java.

functor(Term, Name, Arity, Type) :-
    (   ( compound(Term) ; var(Term), Type == compound ) -> compound_name_arity(Term, Name, Arity), Type = compound
    ;   functor(Term, Name, Arity),
        ( compound(Term) -> Type = compound ; atom(Term) -> Type = atom ; Type = atomic )
    ).

numbervars(Term) :- numbervars(Term, 0, _, []).
numbervars(Term, Start, End) :- numbervars(Term, Start, End, []).
term_variables(Term, Variables, Tail) :- term_variables(Term, Found), append(Found, Tail, Variables).
nonground(Term, Variable) :- term_variables(Term, [Variable|_]).
acyclic_term(Term) :- \+ cyclic_term(Term).

% The integers are the only rational numbers here.
rational(X) :- integer(X).

blob(Term, Type) :- ( atom(Term) -> Type = text ; Term == [] -> Type = reserved_symbol ; is_stream(Term), Type = stream ).
