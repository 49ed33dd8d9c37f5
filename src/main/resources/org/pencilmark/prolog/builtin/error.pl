% Checking types, and raising errors.

must_be(Type, X) :-
    (   is_of_type(Type, X) -> true
    ;   var(X) -> '$error'(instantiation_error)
    ;   Type = list(Item), is_list(X) -> maplist(must_be(Item), X)
    ;   Type = list(_) -> must_be(list, X)
    ;   ( Type = oneof(_) ; Type = between(_, _), number(X) ) -> '$error'(domain_error(Type, X))
    ;   ( Type == nonneg ; Type == positive_integer ), \+ integer(X) -> '$error'(type_error(integer, X))
    ;   '$error'(type_error(Type, X))
    ).

is_of_type(integer, X) :- integer(X).
is_of_type(nonneg, X) :- integer(X), X >= 0.
is_of_type(positive_integer, X) :- integer(X), X > 0.
is_of_type(number, X) :- number(X).
is_of_type(float, X) :- float(X).
is_of_type(atom, X) :- atom(X).
is_of_type(atomic, X) :- atomic(X).
is_of_type(string, X) :- string(X).
is_of_type(callable, X) :- callable(X).
is_of_type(compound, X) :- compound(X).
is_of_type(boolean, X) :- ( X == true -> true ; X == false ).
is_of_type(var, X) :- var(X).
is_of_type(nonvar, X) :- nonvar(X).
is_of_type(ground, X) :- ground(X).
is_of_type(any, _).
is_of_type(list, X) :- is_list(X).
is_of_type(list(Type), X) :- is_list(X), maplist(is_of_type(Type), X).
is_of_type(oneof(Values), X) :- nonvar(X), memberchk(X, Values).
is_of_type(between(Low, High), X) :- number(X), Low =< X, X =< High.

type_error(Type, X) :- '$error'(type_error(Type, X)).
domain_error(Domain, X) :- '$error'(domain_error(Domain, X)).
existence_error(Kind, X) :- '$error'(existence_error(Kind, X)).
instantiation_error(_) :- '$error'(instantiation_error).
assertion(Goal) :- ( \+ \+ Goal -> true ; '$error'(assertion_failed(Goal)) ).
