% Infers the types of lambda terms, with let-polymorphism.
:- op(200, yfx, @).

type(_, N, int) :- integer(N), !.
type(Env, X, T) :- atom(X), !, memberchk(X-Scheme, Env), instance_of(Scheme, T).
type(Env, fun(X, Body), A -> B) :- type([X-mono(A)|Env], Body, B).
type(Env, F @ X, B) :- type(Env, F, TF), type(Env, X, A), unify_with_occurs_check(TF, A -> B).
type(Env, pair(X, Y), A * B) :- type(Env, X, A), type(Env, Y, B).
type(Env, let(X, E, Body), T) :- type(Env, E, A), term_variables(Env, Fixed), type([X-poly(Fixed, A)|Env], Body, T).

instance_of(mono(T), T).
instance_of(poly(Fixed, Scheme), T) :- copy_term(Fixed-Scheme, Fixed-T).

example(fun(x, x)).
example(fun(f, fun(g, fun(x, f @ x @ (g @ x))))).
example(let(id, fun(x, x), pair(id @ 1, id @ id))).
example(fun(id, pair(id @ 1, id @ id))).
example(fun(x, x @ x)).

main :-
    example(E),
    ( type([], E, T) -> numbervars(T, 0, _) ; T = 'no type' ),
    format("~q : ~p~n", [E, T]),
    fail ; true.
