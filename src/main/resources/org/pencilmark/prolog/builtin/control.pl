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

% Types

must_be(Type, X) :-
    (   is_of_type(Type, X) -> true
    ;   var(X) -> '$error'(instantiation_error)
    ;   Type = list(Item), is_list(X) -> maplist(must_be(Item), X)
    ;   Type = list(_) -> must_be(list, X)
    ;   ( Type = oneof(_) ; Type = between(_, _), number(X) ) -> '$error'(domain_error(Type, X))
    ;   ( Type == nonneg ; Type == positive_integer ), \+ integer(X) -> '$error'(type_error(integer, X))
    ;   '$error'(type_error(Type, X))
    ).

is_of_type(integer, X) :- integer(X).
is_of_type(nonneg, X) :- integer(X), X >= 0.
is_of_type(positive_integer, X) :- integer(X), X > 0.
is_of_type(number, X) :- number(X).
is_of_type(float, X) :- float(X).
is_of_type(atom, X) :- atom(X).
is_of_type(atomic, X) :- atomic(X).
is_of_type(string, X) :- string(X).
is_of_type(callable, X) :- callable(X).
is_of_type(compound, X) :- compound(X).
is_of_type(boolean, X) :- ( X == true -> true ; X == false ).
is_of_type(var, X) :- var(X).
is_of_type(nonvar, X) :- nonvar(X).
is_of_type(ground, X) :- ground(X).
is_of_type(any, _).
is_of_type(list, X) :- is_list(X).
is_of_type(list(Type), X) :- is_list(X), maplist(is_of_type(Type), X).
is_of_type(oneof(Values), X) :- nonvar(X), memberchk(X, Values).
is_of_type(between(Low, High), X) :- number(X), Low =< X, X =< High.

type_error(Type, X) :- '$error'(type_error(Type, X)).
domain_error(Domain, X) :- '$error'(domain_error(Domain, X)).
existence_error(Kind, X) :- '$error'(existence_error(Kind, X)).
instantiation_error(_) :- '$error'(instantiation_error).
assertion(Goal) :- ( \+ \+ Goal -> true ; '$error'(assertion_failed(Goal)) ).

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

% Time and chance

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

set_random(Option) :- ( Option = seed(Seed), integer(Seed) -> '$seed'(Seed) ; true ).
random(X) :- X is random_float.
random_between(Low, High, X) :- Low =< High, X is Low + random(High - Low + 1).
random_member(X, List) :- length(List, N), random_between(1, N, I), nth1(I, List, X).
random_permutation(List, Shuffled) :- map_list_to_pairs('$random_key', List, Keyed), keysort(Keyed, Sorted), pairs_values(Sorted, Shuffled).
'$random_key'(_, Key) :- random(Key).
maybe :- random(X), X < 0.5.
randseq(Count, High, Numbers) :- numlist(1, High, All), random_permutation(All, Shuffled), length(Numbers, Count), append(Numbers, _, Shuffled).

% Counters, options and debugging

flag(Key, Old, Expression) :-
    format(atom(Name), "$flag ~q", [Key]), ( nb_current(Name, Now) -> Old = Now ; Old = 0 ),
    New is Expression, nb_setval(Name, New).
gensym(Base, Atom) :- flag(gensym(Base), Count, Count + 1), Next is Count + 1, atom_concat(Base, Next, Atom).
nb_current(Name, Value) :- catch(nb_getval(Name, Value), error(existence_error(_, _), _), fail).
option(Option, Options) :- functor(Option, Name, Arity), functor(Given, Name, Arity), memberchk(Given, Options), Option = Given.
option(Option, Options, Default) :-
    functor(Option, Name, 1), functor(Given, Name, 1), ( memberchk(Given, Options) -> Option = Given ; arg(1, Option, Default) ).
debug(_, _, _).
sub_term(Term, Term).
sub_term(Part, Term) :- compound(Term), arg(_, Term, Argument), sub_term(Part, Argument).
table(Predicates) :- '$error'(unsupported(tabling, Predicates)).
