% Control, coroutines and the database. Names that start with $ are the library's own.

% The machine throws by backtracking into the second clause of the innermost catch/3 whose first clause still runs.
catch(Goal, _, _) :- call(Goal), '$leave'.
catch(_, Catcher, Recovery) :- '$caught'(Ball), ( Ball = Catcher -> call(Recovery) ; throw(Ball) ).

% The terms that a Java iterator gives, with no choice point left at the last.
'$each'(Iterator, Term) :-
    '$next'(Iterator, Next, More),
    ( More == true -> ( Term = Next ; '$each'(Iterator, Term) ) ; Term = Next ).

'$error'(Formal) :- throw(error(Formal, _)).

\=(X, Y) :- \+ X = Y.
not(Goal) :- \+ Goal.
once(Goal) :- call(Goal), !.
ignore(Goal) :- ( Goal -> true ; true ).
forall(Condition, Action) :- \+ ( Condition, \+ Action ).
apply(Goal, Arguments) :- Call =.. [call, Goal|Arguments], Call.
^(_, Goal) :- call(Goal).
repeat.
repeat :- repeat.
halt :- halt(0).

% The goal is run once.
setup_call_cleanup(Setup, Goal, Cleanup) :- once(Setup), call_cleanup(Goal, Cleanup).
call_cleanup(Goal, Cleanup) :-
    ( catch(Goal, Ball, ( ignore(Cleanup), throw(Ball) )) -> ignore(Cleanup) ; ignore(Cleanup), fail ).

between(Low, High, X) :-
    must_be(integer, Low),
    ( ( High == inf ; High == infinite ) -> true ; must_be(integer, High) ),
    ( var(X) -> Low =< High, '$between'(Low, High, X) ; must_be(integer, X), Low =< X, X =< High ).
'$between'(Low, High, X) :-
    ( Low == High -> X = Low ; ( X = Low ; Next is Low + 1, '$between'(Next, High, X) ) ).

succ(X, Y) :-
    (   integer(X) -> ( X >= 0 -> Y is X + 1 ; must_be(nonneg, X) )
    ;   var(X) -> must_be(nonneg, Y), Y > 0, X is Y - 1
    ;   must_be(integer, X)
    ).
plus(X, Y, Z) :- ( var(X) -> X is Z - Y ; var(Y) -> Y is Z - X ; Z is X + Y ).
divmod(X, Y, Quotient, Remainder) :- Quotient is X div Y, Remainder is X mod Y.

% Terms

=@=(X, Y) :- \+ \+ ( copy_term_nat(X, A), copy_term_nat(Y, B), numbervars(A, 0, N), numbervars(B, 0, N), A == B ).
\=@=(X, Y) :- \+ X =@= Y.
subsumes_term(General, Specific) :-
    \+ \+ ( term_variables(Specific, Before), General = Specific, term_variables(Before, After), Before == After ).
unify_with_occurs_check(X, Y) :-
    (   var(X) -> ( X == Y -> true ; term_variables(Y, Inside), \+ '$holds'(Inside, X), X = Y )
    ;   var(Y) -> unify_with_occurs_check(Y, X)
    ;   X =.. [Name|Xs], Y =.. [Name|Ys], maplist(unify_with_occurs_check, Xs, Ys)
    ).
duplicate_term(X, Y) :- copy_term(X, Y).
compound_name_arguments(Term, Name, Arguments) :- Term =.. [Name|Arguments].
compound_name_arity(Term, Name, Arity) :- functor(Term, Name, Arity).
numbervars(Term, Start, End) :- term_variables(Term, Variables), foldl('$number', Variables, Start, End).
numbervars(Term) :- numbervars(Term, 0, _).
'$number'('$VAR'(N), N, Next) :- Next is N + 1.
term_attvars(Term, Constrained) :- term_variables(Term, Variables), include(attvar, Variables, Constrained).

% Coroutines

freeze(X, Goal) :- ( var(X) -> '$suspend'(X, freeze(X, Goal)) ; call(Goal) ).
dif(X, Y) :- ( unifiable(X, Y, Equations) -> Equations = [_|_], '$suspend'(Equations, dif(X, Y)) ; true ).
?=(X, Y) :- ( X == Y -> true ; \+ unifiable(X, Y, _) ).
when(Condition, Goal) :- ( Condition -> call(Goal) ; '$suspend'(Condition, when(Condition, Goal)) ).

% The database

clause(Head, Body) :- '$clause'(Head, Body, _).
retract(Clause) :-
    ( nonvar(Clause), Clause = (Head :- Body) -> true ; Head = Clause, Body = true ),
    '$property'(Head, defined),
    '$changeable'(Head),
    '$clause'(Head, Body, Reference),
    '$erase'(Head, Reference).
retractall(Head) :- '$changeable'(Head), forall('$clause'(Head, _, Reference), '$erase'(Head, Reference)).
abolish(Name/Arity) :- functor(Head, Name, Arity), retractall(Head).

dynamic(What) :-
    (   var(What) -> '$error'(instantiation_error)
    ;   is_list(What) -> maplist(dynamic, What)
    ;   What = (First, Rest) -> dynamic(First), dynamic(Rest)
    ;   ( What = _:Bare ; What = (Bare as _) ) -> dynamic(Bare)
    ;   What = Name/Arity -> '$dynamic'(Name, Arity)
    ;   What = Name//Arity -> Full is Arity + 2, '$dynamic'(Name, Full)
    ;   '$error'(type_error(predicate_indicator, What))
    ).

current_predicate(Indicator) :- ( nonvar(Indicator), Indicator = _:Bare -> '$procedure'(Bare) ; '$procedure'(Indicator) ).
current_predicate(Name, Head) :- '$procedure'(Name/Arity), functor(Head, Name, Arity).
predicate_property(Head, Property) :- '$property'(Head, Property).

op(Priority, Type, Names) :- ( is_list(Names) -> maplist('$op'(Priority, Type), Names) ; '$op'(Priority, Type, Names) ).

% All programs share one module, so these declarations change nothing, apart from a module's operators.
module(_, Exports) :- forall(member(op(Priority, Type, Name), Exports), op(Priority, Type, Name)).
use_module(File, _) :- use_module(File).
discontiguous(_).
multifile(_).
meta_predicate(_).
style_check(_).
begin_tests(_).
end_tests(_).
garbage_collect.
'[|]'(File, Files) :- consult([File|Files]).
initialization(Goal, When) :-
    ( When == main -> initialization('$script'(Goal)) ; When == now -> once(Goal) ; initialization(Goal) ).
'$script'(Goal) :-
    ( Goal == main, \+ '$procedure'(main/0), '$procedure'(main/1) -> Start = main([]) ; Start = Goal ),
    ( call(Start) -> halt(0) ; halt(1) ).

% Time

statistics(Key, Value) :-
    (   Key == cputime -> Value is cputime
    ;   Key == inferences -> '$calls'(Value)
    ;   must_be(oneof([runtime, walltime, real_time]), Key), Milliseconds is round(1000 * cputime), Value = [Milliseconds, 0]
    ).
time(Goal) :-
    '$calls'(Before), get_time(Start),
    ( Goal *-> '$report_time'(Before, Start) ; '$report_time'(Before, Start), fail ).
'$report_time'(Before, Start) :-
    '$calls'(After), get_time(End),
    format(user_error, "% ~D inferences in ~3f seconds~n", [After - Before, End - Start]).

% Counters

flag(Key, Old, Expression) :-
    format(atom(Name), "$flag ~q", [Key]), ( nb_current(Name, Now) -> Old = Now ; Old = 0 ),
    New is Expression, nb_setval(Name, New).
gensym(Base, Atom) :- flag(gensym(Base), Count, Count + 1), Next is Count + 1, atom_concat(Base, Next, Atom).
nb_current(Name, Value) :- catch(nb_getval(Name, Value), error(existence_error(_, _), _), fail).
table(Predicates) :- '$error'(unsupported(tabling, Predicates)).
