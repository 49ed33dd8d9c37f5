% Checking types, and raising errors. A program adds types of its own as clauses of error:has_type/2.

must_be(Type, X) :-
    ( nonvar(Type), '$of_type'(Type, X) -> true ; is_of_type(Type, X) -> true ; '$complaint'(Type, X, Formal), '$error'(Formal) ).

is_of_type(Type, X) :-
    (   var(Type) -> '$error'(instantiation_error)
    ;   '$of_type'(Type, X) -> true
    ;   '$added_type'(Type), error:has_type(Type, X) -> true
    ).
'$added_type'(Type) :- current_predicate(error:has_type/2), \+ \+ clause(error:has_type(Type, _), _).

'$of_type'(integer, X) :- integer(X).
'$of_type'(nonneg, X) :- integer(X), X >= 0.
'$of_type'(positive_integer, X) :- integer(X), X > 0.
'$of_type'(negative_integer, X) :- integer(X), X < 0.
'$of_type'(rational, X) :- integer(X).
'$of_type'(number, X) :- number(X).
'$of_type'(float, X) :- float(X).
'$of_type'(between(Low, High), X) :- ( integer(Low) -> integer(X) ; number(X) ), Low =< X, ( High == infinite -> true ; X =< High ).
'$of_type'(atom, X) :- atom(X).
'$of_type'(symbol, X) :- atom(X).
'$of_type'(atomic, X) :- atomic(X).
'$of_type'(constant, X) :- atomic(X).
'$of_type'(callable, X) :- callable(X).
'$of_type'(compound, X) :- compound(X).
'$of_type'(pair, X) :- nonvar(X), X = _-_.
'$of_type'(boolean, X) :- ( X == true -> true ; X == false ).
'$of_type'(oneof(Values), X) :- ground(X), \+ \+ memberchk(X, Values).
'$of_type'(var, X) :- var(X).
'$of_type'(nonvar, X) :- nonvar(X).
'$of_type'(ground, X) :- ground(X).
'$of_type'(acyclic, X) :- acyclic_term(X).
'$of_type'(any, _).
'$of_type'(list, X) :- is_list(X).
'$of_type'(proper_list, X) :- is_list(X).
'$of_type'(list_or_partial_list, X) :- ( is_list(X) -> true ; '$list_end'(X, End), var(End) ).
'$of_type'(list(Type), X) :- is_list(X), \+ ( member(Item, X), \+ is_of_type(Type, Item) ).
'$of_type'(string, X) :- string(X).
'$of_type'(char, X) :- atom(X), atom_length(X, 1).
'$of_type'(code, X) :- integer(X), X >= 0, X =< 0x10ffff.
'$of_type'(chars, X) :- '$of_type'(list(char), X).
'$of_type'(codes, X) :- '$of_type'(list(code), X).
'$of_type'(text, X) :- ( atom(X) ; string(X) ; '$of_type'(chars, X) ; '$of_type'(codes, X) ).
'$of_type'(stream, X) :- is_stream(X).
'$of_type'(assoc, X) :- nonvar(X), ( X = t ; X = t(_, _, _, _, _) ).

% The error for a term that is not of a type.
'$complaint'(var, X, uninstantiation_error(X)) :- !.
'$complaint'(Type, _, existence_error(type, Type)) :- \+ '$known_type'(Type), \+ '$added_type'(Type), !.
'$complaint'(_, X, instantiation_error) :- var(X), !.
'$complaint'(chars, X, Formal) :- !, '$complaint'(list(char), X, Formal).
'$complaint'(codes, X, Formal) :- !, '$complaint'(list(code), X, Formal).
'$complaint'(list(Type), X, Formal) :- is_list(X), member(Item, X), \+ is_of_type(Type, Item), !, '$complaint'(Type, Item, Formal).
'$complaint'(Type, X, instantiation_error) :- memberchk(Type, [list, list(_)]), '$list_end'(X, End), var(End), !.
'$complaint'(Type, X, instantiation_error) :- memberchk(Type, [ground, oneof(_), text, string]), \+ ground(X), !.
'$complaint'(list_or_partial_list, X, type_error(list, X)) :- !.
'$complaint'(Type, X, type_error(Type, X)).

'$known_type'(Type) :-
    memberchk(Type, [integer, nonneg, positive_integer, negative_integer, rational, number, float, between(_, _), atom,
                     symbol, atomic, constant, callable, compound, pair, boolean, oneof(_), nonvar, ground, acyclic, list,
                     proper_list, list_or_partial_list, list(_), string, char, code, chars, codes, text, stream, assoc]).

type_error(Type, X) :- '$error'(type_error(Type, X)).
domain_error(Domain, X) :- '$error'(domain_error(Domain, X)).
existence_error(Kind, X) :- '$error'(existence_error(Kind, X)).
existence_error(Kind, X, Where) :- '$error'(existence_error(Kind, X, Where)).
permission_error(Action, Kind, X) :- '$error'(permission_error(Action, Kind, X)).
instantiation_error(_) :- '$error'(instantiation_error).
uninstantiation_error(X) :- '$error'(uninstantiation_error(X)).
representation_error(Limit) :- '$error'(representation_error(Limit)).
resource_error(Resource) :- '$error'(resource_error(Resource)).
syntax_error(What) :- '$error'(syntax_error(What)).
