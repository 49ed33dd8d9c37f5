% Counts, sums, extremes and collections of a goal's solutions.

% A single count, sum or extreme is kept as the solutions come, so it needs no memory for them.
aggregate_all(Template, Goal, Result) :-
    must_be(nonvar, Template),
    (   Template == count
    ->  Counter = count(_), nb_setarg(1, Counter, 0), ( call(Goal), '$tally'(Counter, _), fail ; arg(1, Counter, Result) )
    ;   Template = sum(_) -> '$accumulate'(Template, Goal, 0, Result)
    ;   '$is_extreme'(Template)
    ->  '$accumulate'(Template, Goal, none, best(Value, Witness)), '$extreme'(Template, Value, Witness, Result)
    ;   '$check_template'(Template), '$unquantified'(Goal, Bare, _, _),
        findall(Template, Bare, Found), '$aggregate'(Template, Found, Result)
    ).
aggregate_all(Template, Discriminator, Goal, Result) :-
    '$check_template'(Template), '$unquantified'(Goal, Bare, _, _),
    findall(Discriminator-Template, Bare, Pairs), sort(Pairs, Distinct), pairs_values(Distinct, Found),
    '$aggregate'(Template, Found, Result).
aggregate(Template, Goal, Result) :- '$check_template'(Template), bagof(Template, Goal, Found), '$aggregate'(Template, Found, Result).
aggregate(Template, Discriminator, Goal, Result) :-
    '$check_template'(Template), setof(Discriminator-Template, Goal, Pairs), pairs_values(Pairs, Found),
    '$aggregate'(Template, Found, Result).

'$accumulate'(Template, Goal, Start, End) :-
    State = state(_), nb_setarg(1, State, Start),
    (   call(Goal), arg(1, State, Before), '$take_in'(Template, Before, After), After \== Before, nb_setarg(1, State, After), fail
    ;   arg(1, State, End)
    ).

% A template is one aggregate, such as sum(X), or a term with several as its arguments.
'$check_template'(Template) :-
    (   compound(Template), \+ '$is_aggregate'(Template) -> Template =.. [_|Parts], maplist('$check_aggregate', Parts)
    ;   '$check_aggregate'(Template)
    ).
'$check_aggregate'(Term) :-
    (   var(Term) -> instantiation_error(Term)
    ;   '$is_aggregate'(Term) -> true
    ;   callable(Term) -> domain_error(aggregate_template, Term)
    ;   type_error(aggregate_template, Term)
    ).
'$is_aggregate'(Term) :- ( memberchk(Term, [count, sum(_), bag(_), set(_)]) -> true ; '$is_extreme'(Term) ).
'$is_extreme'(Term) :- memberchk(Term, [max(_), min(_), max(_, _), min(_, _)]).

% Found has the template as each solution left it.
'$aggregate'(count, Found, Count) :- !, length(Found, Count).
'$aggregate'(sum(_), Found, Sum) :- !, foldl('$take_in', Found, 0, Sum).
'$aggregate'(bag(_), Found, Bag) :- !, maplist(arg(1), Found, Bag).
'$aggregate'(set(_), Found, Set) :- !, maplist(arg(1), Found, Bag), sort(Bag, Set).
'$aggregate'(Template, Found, Result) :-
    (   '$is_extreme'(Template)
    ->  foldl('$take_in', Found, none, Best), Best = best(Value, Witness), '$extreme'(Template, Value, Witness, Result)
    ;   Template =.. [Name|Parts], foldl('$aggregate_column'(Found), Parts, Results, 1, _), Result =.. [Name|Results]
    ).
'$aggregate_column'(Rows, Template, Result, Position, Next) :-
    maplist(arg(Position), Rows, Column), '$aggregate'(Template, Column, Result), Next is Position + 1.

'$take_in'(sum(X), Before, After) :- After is Before + X.
'$take_in'(max(X), Before, After) :- '$keep_best'(Before, >, X, none, After).
'$take_in'(min(X), Before, After) :- '$keep_best'(Before, <, X, none, After).
'$take_in'(max(X, Witness), Before, After) :- '$keep_best'(Before, >, X, Witness, After).
'$take_in'(min(X, Witness), Before, After) :- '$keep_best'(Before, <, X, Witness, After).

% Expressions go by their value, and other terms by the standard order. Of equals, the first stays.
'$keep_best'(Before, Better, Term, Witness, After) :-
    ( number(Term) -> Value = Term ; catch(Value is Term, error(type_error(_, _), _), Value = Term) ),
    ( Before = best(Best, _), \+ '$better'(Better, Value, Best) -> After = Before ; After = best(Value, Witness) ).
'$better'(Order, Value, Best) :- compare(Order, Value, Best), ( number(Value), number(Best) -> Value =\= Best ; true ).
'$extreme'(Template, Value, Witness, Result) :-
    ( Template =.. [Name, _, _] -> Result =.. [Name, Value, Witness] ; Result = Value ).
