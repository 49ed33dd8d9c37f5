% The parts of terms: finding, counting, mapping and generalising them.

sub_term(Term, Term).
sub_term(Part, Term) :- compound(Term), arg(_, Term, Argument), sub_term(Part, Argument).
sub_var(Part, Term) :- sub_term(Found, Term), Found == Part.
contains_term(Part, Term) :- sub_term(Part, Term), !.
contains_var(Part, Term) :- sub_var(Part, Term), !.
free_of_term(Part, Term) :- \+ sub_term(Part, Term).
free_of_var(Part, Term) :- \+ sub_var(Part, Term).
occurrences_of_term(Part, Term, Count) :- findall(found, '$occurs'(=, Part, Term), All), length(All, Count).
occurrences_of_var(Part, Term, Count) :- findall(found, '$occurs'(==, Part, Term), All), length(All, Count).
'$occurs'(Test, Part, Term) :- sub_term(Found, Term), call(Test, Found, Part).

variant(X, Y) :- X =@= Y.
subsumes_chk(General, Specific) :- subsumes_term(General, Specific).
subsumes(General, Specific) :- subsumes_term(General, Specific), Specific = General.

% The most specific term of which both are instances. Where the same two parts differ, it has the same variable.
term_subsumer(X, Y, General) :- '$generalise'(X, Y, General, t, _).
'$generalise'(X, Y, General, Before, After) :-
    (   X == Y -> General = X, After = Before
    ;   compound(X), compound(Y), same_functor(X, Y)
    ->  X =.. [Name|Xs], Y =.. [Name|Ys], foldl('$generalise', Xs, Ys, Parts, Before, After), General =.. [Name|Parts]
    ;   get_assoc(X-Y, Before, Known) -> General = Known, After = Before
    ;   put_assoc(X-Y, Before, General, After)
    ).

same_functor(X, Y) :- same_functor(X, Y, _, _).
same_functor(X, Y, Arity) :- same_functor(X, Y, _, Arity).
same_functor(X, Y, Name, Arity) :- ( var(X) -> functor(Y, Name, Arity) ; true ), functor(X, Name, Arity), functor(Y, Name, Arity).
mapargs(Goal, X, Y) :- same_functor(X, Y), X =.. [_|Xs], Y =.. [_|Ys], maplist(Goal, Xs, Ys).

% Where the goal succeeds on a part, its own parts are left alone. The parts of a list are its items.
mapsubterms(Goal, Term, Mapped) :- foldsubterms('$map_bound'(Goal), Term, Mapped, none, _).
mapsubterms_var(Goal, Term, Mapped) :- foldsubterms('$map_any'(Goal), Term, Mapped, none, _).
foldsubterms(Goal, Term, Start, End) :- foldsubterms('$fold_only'(Goal), Term, _, Start, End).
foldsubterms(Goal, Term, Mapped, Start, End) :- '$fold_parts'(Goal, Term, Mapped, Start, End).
'$map_bound'(Goal, Term, Mapped, State, State) :- nonvar(Term), call(Goal, Term, Mapped).
'$map_any'(Goal, Term, Mapped, State, State) :- call(Goal, Term, Mapped).
'$fold_only'(Goal, Term, Term, Start, End) :- call(Goal, Term, Start, End).
'$fold_parts'(Goal, Term, Mapped, Start, End) :-
    (   call(Goal, Term, Mapped, Start, End) -> true
    ;   is_list(Term) -> foldl('$fold_parts'(Goal), Term, Mapped, Start, End)
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Parts), foldl('$fold_parts'(Goal), Parts, New, Start, End),
        compound_name_arguments(Mapped, Name, New)
    ;   Mapped = Term, End = Start
    ).

% The reverse of numbervars/3.
varnumbers(Term, Copy) :- varnumbers(Term, 0, Copy).
varnumbers(Term, From, Copy) :- foldsubterms('$numbered_variable'(From), Term, Copy, t, _).
varnumbers_names(Term, Copy, Names) :-
    foldsubterms('$named_variable', Term, Copy, t, Known), assoc_to_list(Known, Pairs), maplist('$as_equation', Pairs, Names).
max_var_number(Term, Start, Max) :- foldsubterms('$higher_number', Term, Start, Max).
'$numbered_variable'(From, Term, Variable, Before, After) :-
    nonvar(Term), Term = '$VAR'(N), integer(N), N >= From, '$named_variable'(Term, Variable, Before, After).
'$named_variable'(Term, Variable, Before, After) :-
    nonvar(Term), Term = '$VAR'(Name),
    ( get_assoc(Name, Before, Known) -> Variable = Known, After = Before ; put_assoc(Name, Before, Variable, After) ).
'$as_equation'(Name-Variable, Name = Variable).
'$higher_number'(Term, Before, After) :- nonvar(Term), Term = '$VAR'(N), integer(N), After is max(Before, N).

% Conjunctions and disjunctions as lists.
comma_list(Term, List) :- '$operand_list'(',', Term, List).
semicolon_list(Term, List) :- '$operand_list'(;, Term, List).
'$operand_list'(Operator, Term, List) :-
    (   var(Term), nonvar(List) -> reverse(List, [Last|Others]), foldl('$put_before'(Operator), Others, Last, Term)
    ;   '$operands'(Operator, Term, List, [])
    ).
'$put_before'(Operator, First, Rest, Term) :- Term =.. [Operator, First, Rest].
'$operands'(Operator, Term, List, Tail) :-
    ( compound(Term), Term =.. [Operator, A, B] -> foldl('$operands'(Operator), [A, B], List, Tail) ; List = [Term|Tail] ).
