% A meta-interpreter that shows why a goal holds.
:- dynamic parent/2, ancestor/2, older/2, born/2.

parent(ann, bob). parent(bob, cid). parent(cid, dee).
born(ann, 1930). born(dee, 2005).
ancestor(X, Y) :- parent(X, Y).
ancestor(X, Z) :- parent(X, Y), ancestor(Y, Z).
older(X, Years) :- ancestor(X, Y), born(X, A), born(Y, B), Years is B - A, \+ parent(Y, _).

prove(true, []) :- !.
prove((A, B), Proofs) :- !, prove(A, P), prove(B, Q), append(P, Q, Proofs).
prove(Goal, [builtin(Goal)]) :- predicate_property(Goal, built_in), !, call(Goal).
prove(Goal, [Goal-Proofs]) :- clause(Goal, Body), prove(Body, Proofs).

explain(Depth, builtin(Goal)) :- \+ \+ ( numbervars(Goal, 0, _, [singletons(true)]), format("~*c~p, as Prolog says~n", [Depth, 32, Goal]) ).
explain(Depth, Goal-Proofs) :-
    tab(Depth), print(Goal), ( Proofs == [] -> nl ; writeln(' because') ),
    Deeper is Depth + 2,
    maplist(explain(Deeper), Proofs).

main :-
    forall(prove(older(ann, _), [Proof]), explain(0, Proof)),
    listing(older/2).
