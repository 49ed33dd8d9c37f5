% What users' own propagators call, as clpfd:make_propagator/2 and so on. Their domains are the sets of fd_set/2.

make_propagator(Constraint, propagator(Constraint, _)).
propagator_state(propagator(_, State), State).
trigger_once(Propagator) :- trigger_prop(Propagator), do_queue.
kill(dead).
propagator_init_trigger(Constraint) :- term_variables(Constraint, Variables), propagator_init_trigger(Variables, Constraint).
propagator_init_trigger(Variables, Constraint) :-
    make_propagator(Constraint, Propagator), maplist('$watched_by'(Propagator), Variables), trigger_once(Propagator).
'$watched_by'(Propagator, Variable) :- init_propagator(Variable, Propagator).

'$run_propagator'(Constraint, State) :-
    (   '$take_turn'(State)
    ->  ( Constraint = zcompare(Order, A, B) -> '$order_by_bounds'(Order, A, B, State) ; clpfd:run_propagator(Constraint, State) ),
        do_queue
    ;   true
    ).

% A propagator watches each of its variables, but is shown once, as its constraint.
'$say_propagators'([], _, []).
'$say_propagators'([Goal|Goals], Shown, Said) :-
    (   Goal = clpfd:init_propagator(_, propagator(Constraint, State))
    ->  ( member(Other, Shown), Other == State -> Said = Rest ; Said = [Constraint|Rest] ),
        '$say_propagators'(Goals, [State|Shown], Rest)
    ;   Said = [Goal|Rest], '$say_propagators'(Goals, Shown, Rest)
    ).

% The store keeps a variable's propagators, so the last argument only has to be passed on to fd_put/3.
fd_get(Variable, Domain, propagators) :- var(Variable), fd_set(Variable, Domain).
fd_get(Variable, Domain, Least, Greatest, Propagators) :-
    fd_get(Variable, Domain, Propagators), domain_infimum(Domain, Least), domain_supremum(Domain, Greatest).
neq_num(Variable, Value) :-
    ( fd_get(Variable, Domain, Propagators) -> domain_remove(Domain, Value, Rest), fd_put(Variable, Rest, Propagators) ; Variable =\= Value ).

domain_infimum(Domain, Bound) :- fdset_min(Domain, Least), '$tagged_bound'(Least, Bound).
domain_supremum(Domain, Bound) :- fdset_max(Domain, Greatest), '$tagged_bound'(Greatest, Bound).
domain_num_elements(Domain, Bound) :- fdset_size(Domain, Size), '$tagged_bound'(Size, Bound).
'$tagged_bound'(Value, Bound) :- ( integer(Value) -> Bound = n(Value) ; Bound = Value ).
domain_contains(Domain, Value) :- must_be(integer, Value), fdset_member(Value, Domain).
domain_remove(Domain, Value, Rest) :- fdset_del_element(Domain, Value, Rest).
domain_remove_smaller_than(Domain, Least, Rest) :- range_to_fdset(Least..sup, Kept), fdset_intersection(Domain, Kept, Rest).
domain_remove_greater_than(Domain, Greatest, Rest) :- range_to_fdset(inf..Greatest, Kept), fdset_intersection(Domain, Kept, Rest).
domain_subtract(Domain, Other, Rest) :- fdset_subtract(Domain, Other, Rest).
domain_complement(Domain, Rest) :- fdset_complement(Domain, Rest).
domains_intersection(Domain, Other, Common) :- fdset_intersection(Domain, Other, Common), Common \== empty.
domains_union(Domain, Other, Union) :- fdset_union(Domain, Other, Union).
domain_to_list(Domain, Values) :- fdset_to_list(Domain, Values).
list_to_domain(Values, Domain) :- list_to_fdset(Values, Domain).
domain_to_drep(Domain, Range) :- Domain \== empty, fdset_to_range(Domain, Range).
drep_to_domain(Range, Domain) :- range_to_fdset(Range, Domain).
list_to_drep(Values, Range) :- list_to_domain(Values, Domain), domain_to_drep(Domain, Range).
