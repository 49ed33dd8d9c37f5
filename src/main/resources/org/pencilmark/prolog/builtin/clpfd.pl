% The part of library(clpfd) that makes choices or is built from other constraints.

% Labeling

indomain(Variable) :- label([Variable]).
label(Variables) :- labeling([], Variables).
labeling(Options, Variables) :-
    must_be(list, Options),
    partition('$is_objective', Options, Objectives, Strategy),
    '$labeling'(Strategy, Variables, Labeling),
    ( Objectives == [] -> '$label'(Labeling, Variables) ; '$optimise'(Objectives, Strategy, Variables) ).

'$is_objective'(Option) :- nonvar(Option), ( Option = min(_) ; Option = max(_) ).

'$label'(Labeling, Variables) :- '$decide'(Labeling, Variables, Decision), '$follow'(Decision, Labeling).
'$follow'(done, _).
'$follow'(either(Variable, First, Second, Sticky, Rest), Labeling) :-
    (   '$narrow'(Labeling, Variable, First), '$label'(Labeling, Rest)
    ;   '$narrow'(Labeling, Variable, Second),
        ( var(Sticky) -> '$decide_on'(Labeling, Variable, Rest, Decision) ; '$decide'(Labeling, Rest, Decision) ),
        '$follow'(Decision, Labeling)
    ).

% Branch and bound finds the best value. Its solutions come first, and then those of the best value that is left.
'$optimise'([Objective|Later], Strategy, Variables) :-
    ( Objective = min(Expression) -> Cost #= Expression ; Objective = max(Expression), Cost #= -Expression ),
    append(Later, Strategy, Options),
    '$by_cost'(Cost, Strategy, Options, Variables).
'$by_cost'(Cost, Strategy, Options, Variables) :-
    '$labeling'(Strategy, Variables, Labeling),
    forall(( '$minimise'(Labeling, Cost), '$label'(Labeling, Variables) ), '$improve'(Labeling)),
    '$best'(Labeling, Best),
    ( Cost = Best, labeling(Options, Variables) ; Cost #> Best, '$by_cost'(Cost, Strategy, Options, Variables) ).

% Constraints

transpose(Rows, Columns) :-
    must_be(list(list), Rows),
    ( Rows = [First|_] -> maplist(same_length(First), Rows), foldl('$column', First, Columns, Rows, _) ; Columns = [] ).
'$column'(_, Column, Rows, Rests) :- maplist('$first_and_rest', Rows, Column, Rests).
'$first_and_rest'([First|Rest], First, Rest).

chain(Variables, Relation) :-
    must_be(nonvar, Relation),
    ( memberchk(Relation, [#=, #<, #>, #=<, #>=]) -> true ; domain_error(chain_relation, Relation) ),
    Variables ins inf..sup,
    ( Variables = [First|Rest] -> foldl('$link'(Relation), Rest, First, _) ; true ).
'$link'(Relation, Next, Previous, Next) :- call(Relation, Previous, Next).

global_cardinality(Variables, Pairs, Options) :-
    global_cardinality(Variables, Pairs),
    (   memberchk(cost(Cost, Matrix), Options)
    ->  pairs_keys(Pairs, Keys), maplist('$key_cost'(Keys), Variables, Matrix, Costs), sum(Costs, #=, Cost)
    ;   true
    ).
'$key_cost'(Keys, Variable, Row, Cost) :- transpose([Keys, Row], Table), tuples_in([[Variable, Cost]], Table).

zcompare(Order, A, B) :-
    (   var(Order)
    ->  [A, B] ins inf..sup, A #< B #<==> Less, A #= B #<==> Equal, A #> B #<==> Greater,
        freeze(Order, zcompare(Order, A, B)),
        maplist('$implies_order'(Order), [Less, Equal, Greater], [<, =, >])
    ;   Order == (<) -> A #< B
    ;   Order == (=) -> A #= B
    ;   Order == (>) -> A #> B
    ).
'$implies_order'(Order, Truth, Value) :- freeze(Truth, ( Truth =:= 1 -> Order = Value ; true )).

% A state variable before and after each symbol, and a table of the arcs between them.
automaton(Symbols, Nodes, Arcs) :-
    must_be(list, Symbols),
    findall(Node, ( member(arc(From, _, To), Arcs), member(Node, [From, To]) ; member(End, Nodes), arg(1, End, Node) ), All),
    sort(All, Names), foldl('$numbered', Names, Pairs, 0, _), list_to_assoc(Pairs, Numbers),
    findall([I, Symbol, J], ( member(arc(From, Symbol, To), Arcs), get_assoc(From, Numbers, I), get_assoc(To, Numbers, J) ), Table),
    findall([I], ( member(source(Node), Nodes), get_assoc(Node, Numbers, I) ), Sources),
    findall([I], ( member(sink(Node), Nodes), get_assoc(Node, Numbers, I) ), Sinks),
    foldl('$transition', Symbols, Transitions, Start, Finish),
    tuples_in([[Start]], Sources), tuples_in([[Finish]], Sinks), tuples_in(Transitions, Table).
'$transition'(Symbol, [From, Symbol, To], From, To).

% Scheduling and packing, by reified comparisons.

'$each_pair'(_, []).
'$each_pair'(Goal, [X|Xs]) :- maplist(call(Goal, X), Xs), '$each_pair'(Goal, Xs).

serialized(Starts, Durations) :- pairs_keys_values(Tasks, Starts, Durations), '$each_pair'('$one_after_other', Tasks).
'$one_after_other'(S-D, T-E) :- S + D #=< T #\/ T + E #=< S.

disjoint2(Rectangles) :- '$each_pair'('$apart', Rectangles).
'$apart'(One, Other) :-
    One =.. [_, X, W, Y, H], Other =.. [_, U, V, Z, K],
    X + W #=< U #\/ U + V #=< X #\/ Y + H #=< Z #\/ Z + K #=< Y.

% The load is greatest when some task starts.
cumulative(Tasks) :- cumulative(Tasks, []).
cumulative(Tasks, Options) :-
    ( memberchk(limit(Limit), Options) -> true ; Limit = 1 ),
    maplist('$task', Tasks), maplist('$load_at_start'(Tasks, Limit), Tasks).
'$task'(task(Start, Duration, End, Load, _)) :- Duration #> 0, Load #>= 0, Start + Duration #= End.
'$load_at_start'(Tasks, Limit, task(Time, _, _, _, _)) :- maplist('$load_at'(Time), Tasks, Loads), sum(Loads, #=<, Limit).
'$load_at'(Time, task(Start, _, End, Load, _), Share) :- Start #=< Time #/\ Time #< End #<==> Running, Share #= Running * Load.

% What --engine prolog runs. The model is the user's, so it is called as any goal of theirs would be.
'$solve_model'(Puzzle, Variables, Cells) :-
    call(model(Puzzle, Variables)), '$further', labeling([ff], Variables), labeling([ff], Cells).
