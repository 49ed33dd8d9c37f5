% Symbolic derivatives, simplified by single-sided rules.
d(X, X, D) => D = 1.
d(C, _, D), atomic(C) => D = 0.
d(U + V, X, D) => D = A + B, d(U, X, A), d(V, X, B).
d(U * V, X, D) => D = A * V + U * B, d(U, X, A), d(V, X, B).
d(U ^ N, X, D), integer(N) => M is N - 1, D = N * U ^ M * A, d(U, X, A).
d(sin(U), X, D) => D = cos(U) * A, d(U, X, A).

simplify(E, S), compound(E) => mapargs(simplify, E, F), rewrite(F, S).
simplify(E, S) => S = E.

rewrite(0 + X, S) => S = X.
rewrite(X + 0, S) => S = X.
rewrite(0 * _, S) => S = 0.
rewrite(_ * 0, S) => S = 0.
rewrite(1 * X, S) => S = X.
rewrite(X * 1, S) => S = X.
rewrite(X ^ 1, S) => S = X.
rewrite(X + X, S) => S = 2 * X.
rewrite(E, S) => S = E.

main :-
    forall(member(E, [x * x, x ^ 3 + 2 * x, sin(x ^ 2) * y, log(x)]),
           catch(( d(E, x, D), simplify(D, S), print(E -> S), nl ),
                 error(existence_error(Kind, _), _),
                 format("~w: no ~w~n", [E, Kind]))).
