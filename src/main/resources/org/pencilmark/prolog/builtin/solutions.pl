% All solutions, and sequences of them.

findall(Template, Goal, List) :- findall(Template, Goal, List, []).
findall(Template, Goal, List, Tail) :-
    '$bag'(Bag),
    ( call(Goal), '$collect'(Bag, Template), fail ; '$collected'(Bag, List, Tail) ).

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
    (   var(Term) -> Goal = Term, Bound = Before
    ;   Term = Variables^Inner -> '$unquantified'(Inner, Goal, Before-Variables, Bound)
    ;   Term = Module:Inner -> Goal = Module:Bare, '$unquantified'(Inner, Bare, Before, Bound)
    ;   Goal = Term, Bound = Before
    ).

% Witnesses that differ only in their variables become identical.
'$share_witness'(Pool, Witness-_) :- term_variables(Witness, Variables), append(Variables, _, Pool).

% The solutions in batches of a size, which count(Size) lets the caller change between them.
findnsols(Size, Template, Goal, List) :- findnsols(Size, Template, Goal, List, []).
findnsols(Size, Template, Goal, List, Tail) :-
    ( nonvar(Size), Size = count(First) -> Limit = Size ; First = Size, Limit = count(Size) ),
    must_be(nonneg, First),
    copy_term(Template-Goal, Item-Copy),
    '$store_new'(Batch),
    (   First =:= 0 -> true
    ;   call_cleanup(Copy, Last = true),
        '$store_size'(Batch, Before), '$store_add'(Batch, Before-Item),
        ( Last == true -> ! ; arg(1, Limit, Most), Before + 1 >= Most )
    ;   true
    ),
    '$store_items'(Batch, Numbered), '$store_clear'(Batch), pairs_values(Numbered, Items), append(Items, Tail, List).

'$tally'(Counter, Count) :- arg(1, Counter, Before), Count is Before + 1, nb_setarg(1, Counter, Count).

call_nth(Goal, N) :-
    ( var(N) -> true ; must_be(integer, N), N > 0 -> true ; domain_error(not_less_than_one, N) ),
    Counter = count(_), nb_setarg(1, Counter, 0),
    ( var(N) -> call(Goal), '$tally'(Counter, Count), N = Count ; call(Goal), '$tally'(Counter, Count), Count =:= N, ! ).
limit(N, Goal) :- ( N == infinite -> call(Goal) ; N > 0, call_nth(Goal, Count), ( Count =:= N -> ! ; true ) ).
offset(N, Goal) :- ( N < 0 -> domain_error(not_less_than_zero, N) ; call_nth(Goal, Count), Count > N ).

distinct(Goal) :- distinct(Goal, Goal).
distinct(Witness, Goal) :- term_variables(Witness, Variables), empty_nb_set(Seen), call(Goal), add_nb_set(Variables, Seen, true).

% As distinct, in bounded memory: what was seen is forgotten whenever there is too much of it.
reduced(Goal) :- reduced(Goal, Goal, []).
reduced(Witness, Goal, Options) :-
    option(size_limit(Most), Options, 10000), term_variables(Witness, Variables), '$store_new'(Seen),
    call(Goal), add_nb_set(Variables, nb_set(Seen), true),
    '$store_size'(Seen, Size), ( Size > Most -> '$store_clear'(Seen) ; true ).

% A stable sort for each key, from the last to the first. A key counts by its variables alone.
order_by(Orders, Goal) :-
    must_be(list, Orders), ( Orders == [] -> domain_error(non_empty_list, Orders) ; true ),
    maplist('$order_key', Orders, Keys), term_variables(Goal, Variables), Row =.. [row, Variables|Keys],
    findall(Row, Goal, Rows), foldl('$numbered', Orders, Numbered, 2, _), reverse(Numbered, Backwards),
    foldl('$sort_by', Backwards, Rows, Sorted), member(Row, Sorted).
'$order_key'(Order, Key) :-
    must_be(nonvar, Order),
    ( ( Order = asc(_) ; Order = desc(_) ) -> term_variables(Order, Key) ; domain_error(order_specifier, Order) ).
'$sort_by'(Order-Position, Rows, Sorted) :-
    ( Order = asc(_) -> sort(Position, @=<, Rows, Sorted) ; sort(Position, @>=, Rows, Sorted) ).

group_by(By, Template, Goal, Bag) :-
    term_variables(By, Keys), term_variables(Keys-Goal, All), append(Keys, Others, All), bagof(Template, Others^Goal, Bag).

foreach(Generator, Goal) :- '$instances'(Generator, Goal, Goals), maplist(call, Goals).
foreach(Generator, Element, S0, S) :- foreach(Generator, Element, [], S0, S).
foreach(Generator, Element, Separator, S0, S) :- '$instances'(Generator, Element-Separator, Parts), '$separated'(Parts, S0, S).
'$separated'([], S, S).
'$separated'([Element-Separator|Parts], S0, S) :-
    call_dcg(Element, S0, S1), ( Parts == [] -> S = S1 ; call_dcg(Separator, S1, S2), '$separated'(Parts, S2, S) ).

% The term as each solution of the generator leaves it. Its other variables stay shared by all the instances.
'$instances'(Generator, Term, Instances) :-
    term_variables(Generator, Own), term_variables(Own-Term, All), append(Own, Shared, All),
    findall(Own, Generator, Solutions), maplist('$instance'(Own-Shared-Term, Shared), Solutions, Instances).
'$instance'(Template, Shared, Values, Instance) :- copy_term_nat(Template, Values-Shared-Instance).
