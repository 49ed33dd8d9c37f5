% Tabling: its declarations, the rounds that fill a table, and the modes that keep one best answer for each key.

'$declare_table'(Module:Item) :-
    (   var(Item) -> instantiation_error(Item)
    ;   Item = (Predicates as Options) -> table(Module:Predicates), '$table_options'(Options, Module:Predicates)
    ;   ( Item = _/_ ; Item = _//_ ) -> '$table'(Module:Item, [])
    ;   must_be(callable, Item), functor(Item, Name, Arity),
        findall(Position-Mode, ( compound(Item), arg(Position, Item, Given), '$table_mode'(Given, Module, Mode) ), Modes),
        '$table'(Module:Name/Arity, Modes)
    ).

% The options that are taken change no answer.
'$table_options'(Options, Predicates) :-
    (   var(Options) -> instantiation_error(Options)
    ;   Options = (First, Rest) -> '$table_options'(First, Predicates), '$table_options'(Rest, Predicates)
    ;   Options == (dynamic) -> dynamic(Predicates)
    ;   memberchk(Options, [variant, subsumptive, shared, private]) -> true
    ;   '$error'(unsupported(table_option, Options))
    ).

% Fails for an argument that is part of the key.
'$table_mode'(Given, Module, Mode) :-
    nonvar(Given), Given \== index, Given \== (+),
    (   memberchk(Given, [min, max, first, last, sum]) -> Mode = Given
    ;   Given == (-) -> Mode = first
    ;   Given =.. [Kind, Named], memberchk(Kind, [lattice, po])
    ->  strip_module(Module:Named, Home, Bare), ( Bare = Name/_ -> true ; functor(Bare, Name, _) ), Mode =.. [Kind, Home:Name]
    ;   domain_error(tabled_mode, Given)
    ).

'$fill_table'(Table, Modes, Clauses, Found, Wanted) :- '$rounds'(Table, Modes, Clauses, Found), '$answers'(Table, Wanted).
'$rounds'(Table, Modes, Clauses, Found) :-
    (   call(Clauses), ( Modes == [] -> '$add_answer'(Table, Found) ; '$offer_answer'(Table, Modes, Found) ), fail
    ;   '$round_again' -> '$rounds'(Table, Modes, Clauses, Found)
    ;   true
    ).

% A later round finds the same answers again, and they must not count twice. Only a sum counts equal ones.
'$offer_answer'(Table, Modes, Key-Values) :-
    ( memberchk(_-sum, Modes) -> '$summable'(Table) ; '$new_answer'(Table, Key-Values) ),
    (   '$old_answer'(Table, Key, Key-Old)
    ->  maplist('$combine', Modes, Old, Values, Best), Best \=@= Old, '$put_answer'(Table, Key, Key-Best)
    ;   '$put_answer'(Table, Key, Key-Values)
    ).
'$summable'(Table) :- ( '$first_round'(Table) -> true ; '$error'(unsupported(sum, 'a tabled call that depends on itself')) ).

'$combine'(_-Mode, Old, New, Best) :- once('$by_mode'(Mode, Old, New, Best)).
'$by_mode'(min, Old, New, Best) :- ( New @< Old -> Best = New ; Best = Old ).
'$by_mode'(max, Old, New, Best) :- ( New @> Old -> Best = New ; Best = Old ).
'$by_mode'(first, Old, _, Old).
'$by_mode'(last, _, New, New).
'$by_mode'(sum, Old, New, Sum) :- Sum is Old + New.
'$by_mode'(lattice(Join), Old, New, Best) :- call(Join, Old, New, Best).
'$by_mode'(po(Before), Old, New, Best) :- ( call(Before, Old, New) -> Best = Old ; Best = New ).

abolish_table_subgoals(Goal) :- '$abolish_tables'(Goal).
abolish_private_tables :- abolish_all_tables.

% Negation of a call that depends on the negation would need a third truth value.
tnot(Goal) :-
    (   \+ predicate_property(Goal, tabled)
    ->  strip_module(Goal, _, Head), functor(Head, Name, Arity), '$error'(permission_error(tnot, non_tabled_procedure, Name/Arity))
    ;   \+ Goal, ( '$complete'(Goal) -> true ; '$error'(unsupported('recursion through tnot', Goal)) )
    ).
