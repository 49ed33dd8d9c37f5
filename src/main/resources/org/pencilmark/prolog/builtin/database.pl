% Predicates, modules, loading, and the other stores that outlast a query.

abolish(Name, Arity) :- abolish(Name/Arity).
current_predicate(Name, Qualified) :-
    strip_module(Qualified, Module, Head),
    ( nonvar(Head) -> functor(Head, Name, Arity) ; true ),
    current_predicate(Module:Name/Arity), functor(Head, Name, Arity).
predicate_property(Qualified, Property) :-
    strip_module(Qualified, _, Head), ( var(Head) -> current_predicate(_, Qualified) ; true ), '$property'(Qualified, Property).
'$procedure'(Indicator) :- current_predicate(Indicator).

% Modules and loading. Operators belong to no module.

module(Name, Exports) :- must_be(list, Exports), '$start_module'(Name), maplist('$export'(Name), Exports).
'$export'(Module, Item) :- ( nonvar(Item), Item = op(Priority, Type, Name) -> op(Priority, Type, Name) ; export(Module:Item) ).
reexport(Files) :- reexport(Files, except([])).
autoload(Files) :- use_module(Files).
autoload(Files, Imports) :- use_module(Files, Imports).
load_files(Files, Options) :- ( memberchk(if(When), Options), When \== true -> ensure_loaded(Files) ; consult(Files) ).
'[|]'(File, Files) :- consult([File|Files]).
encoding(_).

initialization(Goal, When) :-
    must_be(oneof([main, now, after_load, program]), When),
    ( When == main -> initialization('$script'(Goal)) ; When == now -> once(Goal) ; initialization(Goal) ).
'$script'(Goal) :-
    ( Goal == main, \+ current_predicate(main/0), current_predicate(main/1) -> Start = main([]) ; Start = Goal ),
    ( call(Start) -> halt(0) ; halt(1) ).

% Counters and global variables

flag(Key, Old, Expression) :- get_flag(Key, Old), set_flag(Key, Expression).
get_flag(Key, Value) :- ( clause('$stores':'$flag'(Key, Now), true) -> Value = Now ; Value = 0 ).
set_flag(Key, Expression) :-
    must_be(nonvar, Key), ( atom(Expression) -> Value = Expression ; Value is Expression ),
    retractall('$stores':'$flag'(Key, _)), assertz('$stores':'$flag'(Key, Value)).
gensym(Base, Atom) :- flag(gensym(Base), Count, Count + 1), Next is Count + 1, atom_concat(Base, Next, Atom).
reset_gensym(Base) :- set_flag(gensym(Base), 0).
nb_current(Name, Value) :- '$globals'(All), member(Name = Value, All).

% The recorded database

recorda(Key, Term) :- recorda(Key, Term, _).
recorda(Key, Term, Reference) :- must_be(nonvar, Key), asserta('$stores':'$record'(Key, Term), Reference).
recordz(Key, Term) :- recordz(Key, Term, _).
recordz(Key, Term, Reference) :- must_be(nonvar, Key), assertz('$stores':'$record'(Key, Term), Reference).
recorded(Key, Term) :- recorded(Key, Term, _).
recorded(Key, Term, Reference) :- clause('$stores':'$record'(Key, Term), true, Reference).
