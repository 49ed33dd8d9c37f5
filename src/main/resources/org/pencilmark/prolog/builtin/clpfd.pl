% The part of library(clpfd) that makes choices or is built from other constraints.

% Labeling

indomain(Variable) :- label([Variable]).
label(Variables) :- labeling([], Variables).
labeling(Options, Variables) :-
    must_be(list, Options),
    partition('$is_objective', Options, Objectives, Strategy),
    '$labeling'(Strategy, Variables, Labeling),
    (   Objectives == []
    ->  '$label'(Labeling, Variables),
        ( memberchk(upto_in(Count), Strategy) -> term_variables(Variables, Open), foldl('$times_size', Open, 1, Count) ; true )
    ;   maplist('$objective', Objectives, Named), exclude('$is_upto', Strategy, Complete),
        '$optimise'(Named, Complete, Variables)
    ).

'$is_objective'(Option) :- nonvar(Option), ( Option = min(_) ; Option = max(_) ).
'$is_upto'(Option) :- functor(Option, upto_in, _).
'$objective'(Objective, Named) :- Objective =.. [Direction, Expression], Value #= Expression, Named =.. [Direction, Value].
'$times_size'(Variable, Before, Product) :- fd_size(Variable, Size), Product is Before * Size.

'$label'(Labeling, Variables) :- '$decide'(Labeling, Variables, Decision), '$follow'(Decision, Labeling).
'$follow'(done, _).
'$follow'(each(Variable, Rest), Labeling) :- '$each_value'(Labeling, Variable), '$label'(Labeling, Rest).
'$follow'(either(Variable, First, Second, Sticky, Rest), Labeling) :-
    (   '$narrow'(Labeling, Variable, First), '$label'(Labeling, Rest)
    ;   '$narrow'(Labeling, Variable, Second),
        ( var(Sticky) -> '$decide_on'(Labeling, Variable, Rest, Decision) ; '$decide'(Labeling, Rest, Decision) ),
        '$follow'(Decision, Labeling)
    ).

% Branch and bound finds the best value. Its solutions come first, and then those of the best value that is left.
% If call_with_time_limit/2 ends the search, the best value so far is taken.
'$optimise'([Objective|Later], Strategy, Variables) :-
    Objective =.. [Direction, Value],
    '$labeling'(Strategy, Variables, Labeling),
    catch(forall(( '$seek'(Labeling, Direction, Value), '$label'(Labeling, Variables) ), '$improve'(Labeling)),
          time_limit_exceeded, true),
    '$best'(Labeling, Best),
    (   Value = Best, append(Later, Strategy, Options), labeling(Options, Variables)
    ;   Value #\= Best, '$optimise'([Objective|Later], Strategy, Variables)
    ).

% Sets of integers

empty_fdset(empty).
empty_interval(Min, Max) :- ( ( Min == sup ; Max == inf ) -> true ; Min \== inf, Max \== sup, Min > Max ).
fdset_interval(Set, Min, Max) :-
    (   var(Set)
    ->  ( Min == inf ; integer(Min) ), ( Max == sup ; integer(Max) ), \+ empty_interval(Min, Max), !, range_to_fdset(Min..Max, Set)
    ;   Set = from_to(_, _), fdset_min(Set, Min), fdset_max(Set, Max)
    ).
fdset_singleton(Set, Element) :- fdset_interval(Set, Element, Element).
fdset_parts(Set, Min, Max, Rest) :-
    (   var(Set)
    ->  fdset_interval(First, Min, Max),
        ( Rest = empty -> Set = First ; Max \== sup, Gap is Max + 1, Set = split(Gap, First, Rest), is_fdset(Set) )
    ;   fdset_to_range(Set, Range), Set \== empty, '$first_interval'(Range, Min, Max),
        fdset_interval(First, Min, Max), fdset_subtract(Set, First, Rest)
    ).
'$first_interval'(Range, Min, Max) :-
    ( Range = Left \/ _ -> '$first_interval'(Left, Min, Max) ; integer(Range) -> Min = Range, Max = Range ; Range = Min..Max ).
fdset_add_element(Set, Element, Larger) :- fdset_singleton(One, Element), fdset_union(Set, One, Larger).
fdset_del_element(Set, Element, Smaller) :- list_to_fdset([Element], One), fdset_subtract(Set, One, Smaller).
fdset_union(Sets, Union) :- foldl(fdset_union, Sets, empty, Union).

% Constraints

% One that has met a value too large for a domain. It can still be tested, or give a variable its value.
'$exactly'(Constraint) :-
    (   Constraint =.. [Relation, Left, Right], memberchk(Relation, [#=, #\=, #<, #>, #=<, #>=]),
        ( ground(Constraint) ; Relation == (#=), ( var(Left), ground(Right) ; ground(Left), var(Right) ) )
    ->  system:Constraint
    ;   '$error'(representation_error(max_integer))
    ).

transpose(Rows, Columns) :-
    must_be(list(list), Rows),
    ( Rows = [First|_] -> maplist(same_length(First), Rows), foldl('$column', First, Columns, Rows, _) ; Columns = [] ).
'$column'(_, Column, Rows, Rests) :- maplist('$first_and_rest', Rows, Column, Rests).
'$first_and_rest'([First|Rest], First, Rest).

chain(Variables, Relation) :-
    Variables ins inf..sup, must_be(ground, Relation),
    ( memberchk(Relation, [#=, #<, #>, #=<, #>=]) -> true ; domain_error(chain_relation, Relation) ),
    ( Variables = [First|Rest] -> foldl('$link'(Relation), Rest, First, _) ; true ).
% In SWI-Prolog a strict link adds to a variable's degree even beside an integer, as a sum does.
'$link'(Relation, Next, Previous, Next) :-
    (   ( integer(Previous) ; integer(Next) ), memberchk(Relation, [#<, #>])
    ->  sum([Previous], Relation, Next)
    ;   call(Relation, Previous, Next)
    ).

global_cardinality(Variables, Pairs, Options) :-
    must_be(list, Options),
    (   member(Option, Options), Option == consistency(value)
    ->  '$cardinality_by_value'(Variables, Pairs)
    ;   global_cardinality(Variables, Pairs)
    ),
    (   memberchk(cost(Cost, Matrix), Options)
    ->  must_be(list(list(integer)), Matrix),
        pairs_keys(Pairs, Keys), maplist('$key_cost'(Keys), Variables, Matrix, Costs), sum(Costs, #=, Cost)
    ;   true
    ).
'$key_cost'(Keys, Variable, Row, Cost) :- element(Position, Keys, Variable), element(Position, Row, Cost).

zcompare(Order, A, B) :-
    (   var(Order), integer(A), integer(B)
    ->  compare(Order, A, B)
    ;   var(Order)
    ->  [A, B] ins inf..sup, freeze(Order, zcompare(Order, A, B)), propagator_init_trigger([A, B], zcompare(Order, A, B))
    ;   Order == (<) -> A #< B
    ;   Order == (=) -> A #= B
    ;   Order == (>) -> A #> B
    ).
'$order_by_bounds'(Order, A, B, State) :-
    (   nonvar(Order) -> kill(State)
    ;   A == B -> kill(State), Order = (=)
    ;   '$all_below'(A, B) -> kill(State), Order = (<)
    ;   '$all_below'(B, A) -> kill(State), Order = (>)
    ;   true
    ).
'$all_below'(A, B) :- fd_sup(A, Greatest), fd_inf(B, Least), integer(Greatest), integer(Least), Greatest < Least.

% A state variable before and after each symbol, and a table of the arcs between them. For each counter, an arc's row
% also has the number of its update among all the updates of that counter.
automaton(Symbols, Nodes, Arcs) :- automaton(Symbols, _, Symbols, Nodes, Arcs, [], [], _).
automaton(Sequence, Template, Symbols, Nodes, Arcs, Counters, Initials, Finals) :-
    maplist(must_be(list), [Symbols, Nodes, Arcs, Counters, Initials]),
    ( var(Sequence) -> Sequence = Symbols ; must_be(list, Sequence) ),
    maplist('$arc'(Counters), Arcs, Moves, ArcUpdates),
    findall(Node, ( member([From, _, To], Moves), member(Node, [From, To]) ; member(End, Nodes), arg(1, End, Node) ), All),
    sort(All, Names), foldl('$numbered', Names, Pairs, 0, _), list_to_assoc(Pairs, Numbers),
    ( Arcs == [] -> maplist('$no_updates', Counters, Updates) ; transpose(ArcUpdates, Columns), maplist(list_to_set, Columns, Updates) ),
    maplist('$arc_row'(Numbers, Updates), Moves, ArcUpdates, Table),
    findall([I], ( member(source(Node), Nodes), get_assoc(Node, Numbers, I) ), Sources),
    findall([I], ( member(sink(Node), Nodes), get_assoc(Node, Numbers, I) ), Sinks),
    foldl('$transition'(Template-Counters-Updates), Sequence, Symbols, Transitions, Start-Initials, Finish-Finals),
    tuples_in([[Start]], Sources), tuples_in([[Finish]], Sinks), tuples_in(Transitions, Table).
'$no_updates'(_, []).
'$arc'(Counters, Arc, [From, Symbol, To], Updates) :-
    ( Arc = arc(From, Symbol, To, Updates) -> same_length(Counters, Updates) ; Arc = arc(From, Symbol, To), Updates = Counters ).
'$arc_row'(Numbers, Updates, [From, Symbol, To], Own, [I, Symbol, J|Choices]) :-
    get_assoc(From, Numbers, I), get_assoc(To, Numbers, J), maplist('$update_number', Updates, Own, Choices).
'$update_number'(Updates, Own, Number) :- nth1(Number, Updates, Update), Update == Own, !.
'$transition'(Scheme, Item, Symbol, [From, Symbol, To|Choices], From-Before, To-After) :-
    Scheme = Template-Counters-Updates, term_variables(Template-Counters, Known), term_variables(Known-Updates, Used),
    ( append(Known, [Stranger|_], Used) -> domain_error(variable_from_template_or_counters, Stranger) ; true ),
    copy_term(Scheme, Pattern-Values-Expressions, _),
    ( Counters == [] -> true ; Pattern = Item, Values = Before ),
    maplist('$updated', Expressions, Choices, After).
'$updated'(Expressions, Choice, Value) :- maplist(#=, Values, Expressions), element(Choice, Values, Value).

% Scheduling and packing

'$each_pair'(_, []).
'$each_pair'(Goal, [X|Xs]) :- maplist(call(Goal, X), Xs), '$each_pair'(Goal, Xs).

serialized(Starts, Durations) :-
    must_be(list, Durations), pairs_keys_values(Tasks, Starts, Durations),
    ( ground(Durations) -> '$serialized'(Starts, Durations) ; '$each_pair'('$one_after_other', Tasks) ).
'$one_after_other'(S-D, T-E) :- S + D #=< T #\/ T + E #=< S.

% Where one rectangle starts within the other's extent on one axis, they are apart on the other axis.
disjoint2(Rectangles) :- must_be(list, Rectangles), '$each_pair'('$apart', Rectangles).
'$apart'(One, Other) :-
    One =.. [_, X, W, Y, H], Other =.. [_, U, V, Z, K],
    '$beside'(X, W, U, Y-H, Z-K), '$beside'(Y, H, Z, X-W, U-V), '$beside'(U, V, X, Z-K, Y-H), '$beside'(Z, K, Y, U-V, X-W).
'$beside'(From, Length, Start, S-D, T-E) :- From #=< Start #/\ Start #< From + Length #==> S + D #=< T #\/ T + E #=< S.

% The load is limited at each moment, as in SWI-Prolog. Where the moments are too many, it is limited at each task's start.
cumulative(Tasks) :- cumulative(Tasks, []).
cumulative(Tasks, Options) :-
    must_be(list, Tasks), must_be(list, Options),
    (   Options == [] -> Limit = 1
    ;   memberchk(limit(Limit), Options) -> Limit in inf..sup
    ;   domain_error(cumulative_options_empty_or_limit, Options)
    ),
    maplist('$task', Tasks, Starts, Ends, Areas),
    (   integer(Limit), Limit > 0, '$moments'(Starts, Ends, _, _)
    ->  '$room_for'(Areas, Limit, Starts, Ends), '$moments'(Starts, Ends, First, Last),
        numlist(First, Last, Moments), maplist('$running'(Moments), Tasks, Rows), transpose(Rows, Columns),
        maplist('$load_within'(Tasks, Limit), Moments, Columns)
    ;   maplist('$load_at_start'(Tasks, Limit), Tasks)
    ).
'$task'(task(Start, Duration, End, Load, _), Start, End, Duration * Load) :- Duration #> 0, Load #>= 0, End #= Start + Duration.
'$moments'(Starts, Ends, First, Last) :-
    maplist(fd_inf, Starts, Earliest), maplist(fd_sup, Ends, Latest), maplist(integer, Earliest), maplist(integer, Latest),
    min_list(Earliest, First), max_list(Latest, End), Last is End - 1, length(Starts, Count), Count * (End - First) =< 20000.
% All the work must fit between the first start and the last end.
'$room_for'(Areas, Limit, [Start|Starts], [End|Ends]) :-
    maplist(#=, Amounts, Areas), sum(Amounts, #=, Work), Span #= (Work + Limit - 1) // Limit,
    foldl('$earlier', Starts, Start, First), foldl('$later', Ends, End, Last), Last #>= First + Span.
'$earlier'(Time, Other, Earlier) :- Earlier #= min(Time, Other).
'$later'(Time, Other, Later) :- Later #= max(Time, Other).
'$running'(Moments, Task, Truths) :- maplist('$running_at'(Task), Moments, Truths).
'$running_at'(task(Start, _, End, _, _), Time, Truth) :-
    ( '$may_run'(Start, End, Time) -> Time #>= Start #/\ Time #< End #<==> Truth ; Truth = 0 ).
'$may_run'(Start, End, Time) :- fd_inf(Start, Earliest), Time >= Earliest, fd_sup(End, Latest), Time < Latest.
'$load_within'(Tasks, Limit, Time, Truths) :- maplist('$share'(Time), Tasks, Truths, Loads), sum(Loads, #=<, Limit).
'$share'(Time, task(Start, _, End, Load, _), Truth, Share) :- ( '$may_run'(Start, End, Time) -> Share #= Truth * Load ; Share = 0 ).
'$load_at_start'(Tasks, Limit, task(Time, _, _, _, _)) :- maplist('$load_at'(Time), Tasks, Loads), sum(Loads, #=<, Limit).
'$load_at'(Time, task(Start, _, End, Load, _), Share) :- Start #=< Time #/\ Time #< End #<==> Running, Share #= Running * Load.

% What --engine prolog runs. The model is the user's, so it is called as any goal of theirs would be.
'$solve_model'(Puzzle, Variables, Cells) :-
    call(model(Puzzle, Variables)), '$further', labeling([ff], Variables), labeling([ff], Cells).
