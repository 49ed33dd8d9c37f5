% All solutions, and sequences of them.

findall(Template, Goal, List) :- findall(Template, Goal, List, []).
findall(Template, Goal, List, Tail) :-
    '$bag'(Bag),
    ( call(Goal), '$collect'(Bag, Template), fail ; '$collected'(Bag, List, Tail) ).
findnsols(N, Template, Goal, List) :- findall(Template, limit(N, Goal), List).

bagof(Template, Quantified, Bag) :-
    '$unquantified'(Quantified, Goal, Template, Bound),
    term_variables(Bound, Hidden), term_variables(Hidden-Goal, All), append(Hidden, Free, All),
    (   Free == []
    ->  findall(Template, Goal, Found), Found \== [], Bag = Found
    ;   findall(Free-Template, Goal, Pairs),
        maplist('$share_witness'(_), Pairs), keysort(Pairs, Sorted), group_pairs_by_key(Sorted, Groups),
        member(Free-Bag, Groups)
    ).
setof(Template, Goal, Set) :- bagof(Template, Goal, Bag), sort(Bag, Set).

'$unquantified'(Term, Goal, Before, Bound) :-
    (   nonvar(Term), Term = Variables^Inner -> '$unquantified'(Inner, Goal, Before-Variables, Bound)
    ;   Goal = Term, Bound = Before
    ).

% Witnesses that differ only in their variables become identical.
'$share_witness'(Pool, Witness-_) :- term_variables(Witness, Variables), append(Variables, _, Pool).

aggregate_all(Template, Goal, Result) :-
    must_be(nonvar, Template),
    (   Template == count
    ->  Counter = count(0), ( call(Goal), '$tally'(Counter, _), fail ; arg(1, Counter, Result) )
    ;   '$subject'(Template, Subject), findall(Subject, Goal, Found), '$aggregate'(Template, Found, Result)
    ).
aggregate(Template, Goal, Result) :- '$subject'(Template, Subject), bagof(Subject, Goal, Found), '$aggregate'(Template, Found, Result).

'$tally'(Counter, Count) :- arg(1, Counter, Before), Count is Before + 1, nb_setarg(1, Counter, Count).

% A template is one aggregate, such as sum(X), or a term with several as its arguments.
'$subject'(Template, Subject) :-
    Template =.. [Name|Parts], ( memberchk(Name, [count, sum, bag, set, max, min]) -> Subject = Parts ; maplist('$subject', Parts, Subject) ).
'$aggregate'(count, Found, Count) :- !, length(Found, Count).
'$aggregate'(sum(_), Found, Sum) :- !, append(Found, Values), sum_list(Values, Sum).
'$aggregate'(bag(_), Found, Bag) :- !, append(Found, Bag).
'$aggregate'(set(_), Found, Set) :- !, append(Found, Bag), sort(Bag, Set).
'$aggregate'(max(_), Found, Max) :- !, '$extreme'(@>=, Found, [Max]).
'$aggregate'(min(_), Found, Min) :- !, '$extreme'(@=<, Found, [Min]).
'$aggregate'(max(_, _), Found, max(Max, Witness)) :- !, '$extreme'(@>=, Found, [Max, Witness]).
'$aggregate'(min(_, _), Found, min(Min, Witness)) :- !, '$extreme'(@=<, Found, [Min, Witness]).
'$aggregate'(Template, Found, Result) :-
    ( compound(Template) -> Template =.. [Name|Parts] ; type_error(aggregate_template, Template) ),
    foldl('$column', Parts, Columns, Found, _), maplist('$aggregate', Parts, Columns, Results), Result =.. [Name|Results].

% Expressions go by their value, and other terms by the standard order.
'$extreme'(Order, Found, Best) :- maplist('$valued', Found, Valued), sort(1, Order, Valued, [Best|_]).
'$valued'([Term|Witness], [Value|Witness]) :- catch(Value is Term, error(_, _), Value = Term).

call_nth(Goal, N) :- Counter = count(0), call(Goal), '$tally'(Counter, Count), ( nonvar(N) -> Count =:= N, ! ; N = Count ).
limit(N, Goal) :- N > 0, call_nth(Goal, Count), ( Count =:= N -> ! ; true ).
offset(N, Goal) :- call_nth(Goal, Count), Count > N.
distinct(Goal) :- distinct(Goal, Goal).
distinct(Witness, Goal) :-
    State = seen([]), call(Goal), arg(1, State, Seen),
    \+ ( member(Old, Seen), Old =@= Witness ),
    nb_setarg(1, State, [Witness|Seen]).
order_by(Orders, Goal) :-
    term_variables(Goal, Variables), maplist(arg(1), Orders, Keys), Row =.. [row, Variables|Keys],
    findall(Row, Goal, Rows), foldl('$numbered', Orders, Numbered, 2, _), reverse(Numbered, Backwards),
    foldl('$sort_by', Backwards, Rows, Sorted), member(Row, Sorted).
'$sort_by'(asc(_)-Position, Rows, Sorted) :- sort(Position, @=<, Rows, Sorted).
'$sort_by'(desc(_)-Position, Rows, Sorted) :- sort(Position, @>=, Rows, Sorted).

% The goal's variables that are not the generator's stay shared by all its instances.
foreach(Generator, Goal) :-
    term_variables(Generator, Own), term_variables(Own-Goal, All), append(Own, Shared, All),
    findall(Own, Generator, Instances), maplist('$instance'(Own-Shared-Goal, Shared), Instances).
'$instance'(Template, Shared, Values) :- copy_term_nat(Template, Values-Shared-Goal), call(Goal).
