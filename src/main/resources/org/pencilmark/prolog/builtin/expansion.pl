% Rewriting what is read: term_expansion/2, grammar rules, and goal_expansion/2.

expand_term(Term, Expanded) :-
    '$expand_term'(Term, Clauses),
    (   nonvar(Term), Term = (_ --> _), Clauses = [(Head :- _)]
    ->  strip_module(Head, Module, Bare), functor(Bare, Name, Arity), Expanded = [(:- non_terminal(Module:Name/Arity))|Clauses]
    ;   Clauses = [One] -> Expanded = One
    ;   Expanded = Clauses
    ).
non_terminal(_).

% Each module that has the hook gets one turn, the nearest first.
'$expand_term'(Term, Clauses) :-
    '$with_hook'(term_expansion, Modules), foldl('$expand_terms_in', Modules, [Term], Terms),
    maplist('$translate', Terms, Translated), maplist('$expand_clause', Translated, Clauses), !.
'$expand_terms_in'(Module, Terms, Expanded) :- maplist('$expand_term_in'(Module), Terms, Lists), append(Lists, Expanded).
'$expand_term_in'(Module, Term, Terms) :-
    ( nonvar(Term), Module:term_expansion(Term, New) -> ( is_list(New) -> Terms = New ; Terms = [New] ) ; Terms = [Term] ).

'$translate'(Term, Clause) :- ( nonvar(Term), Term = (_ --> _) -> dcg_translate_rule(Term, Clause) ; Clause = Term ).

'$expand_clause'(Clause, Expanded) :-
    (   ( var(Clause) ; '$with_hook'(goal_expansion, []) ) -> Expanded = Clause
    ;   Clause = (Head :- Body) -> Expanded = (Head :- New), expand_goal(Body, New)
    ;   Clause = (Head => Body) -> Expanded = (Head => New), expand_goal(Body, New)
    ;   Clause = (:- Goal) -> Expanded = (:- New), expand_goal(Goal, New)
    ;   Expanded = Clause
    ).

% A goal is expanded until no hook applies, but never inside its own expansion.
expand_goal(Goal, Expanded) :- '$with_hook'(goal_expansion, Modules), '$expand_goal'(Modules, [], Goal, Expanded).
'$expand_goal'(Modules, Outer, Goal, Expanded) :-
    (   var(Goal) -> Expanded = Goal
    ;   \+ '$holds'(Outer, Goal), member(Module, Modules), Module:goal_expansion(Goal, New)
    ->  '$expand_goal'(Modules, [Goal|Outer], New, Expanded)
    ;   '$inner_goals'(Goal, Goals, Expanded, News) -> maplist('$expand_goal'(Modules, Outer), Goals, News)
    ;   Expanded = Goal
    ).

% The goals inside a goal, and the same goal round others.
'$inner_goals'(Goal, Goals, Other, Others) :-
    compound(Goal), Goal =.. [Name|Arguments], length(Arguments, Arity), '$goal_positions'(Name/Arity, Positions),
    foldl('$inner_goal'(Positions), Arguments, Replaced, 1-Goals-Others, _-[]-[]), Other =.. [Name|Replaced].
'$inner_goal'(Positions, Argument, Replaced, N-Goals-Others, Next-MoreGoals-MoreOthers) :-
    Next is N + 1,
    (   memberchk(N, Positions) -> Goals = [Argument|MoreGoals], Others = [Replaced|MoreOthers]
    ;   Replaced = Argument, Goals = MoreGoals, Others = MoreOthers
    ).
'$goal_positions'(Indicator, Positions) :-
    (   memberchk(Indicator, [(\+)/1, not/1, call/1, once/1, ignore/1, time/1]) -> Positions = [1]
    ;   memberchk(Indicator, [(',')/2, (;)/2, (->)/2, (*->)/2, forall/2, call_cleanup/2]) -> Positions = [1, 2]
    ;   memberchk(Indicator, [findall/3, findall/4, bagof/3, setof/3, aggregate_all/3, (^)/2, freeze/2, when/2]) -> Positions = [2]
    ;   Indicator == catch/3 -> Positions = [1, 3]
    ;   Indicator == setup_call_cleanup/3, Positions = [1, 2, 3]
    ).
