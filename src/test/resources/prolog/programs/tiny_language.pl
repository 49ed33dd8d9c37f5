% An interpreter for a small imperative language, with the store threaded through a grammar.
:- op(800, xfx, :=).
:- op(850, fx, [while, if]).
:- op(860, xfx, [do, then]).
:- op(870, xfx, else).

store(S), [S] --> [S].
store(S0, S), [S] --> [S0].

run([]) --> [].
run([C|Cs]) --> run(C), run(Cs).
run(X := E) --> value(E, V), store(S0, S), { put_assoc(X, S0, V, S) }.
run(print(E)) --> value(E, V), { write(V), put_char(' ') }.
run(if C then A else B) --> ( holds(C) -> run(A) ; run(B) ).
run(while C do Body) --> ( holds(C) -> run(Body), run(while C do Body) ; [] ).

holds(C) --> { C =.. [Op, A, B] }, value(A, X), value(B, Y), { call(Op, X, Y) }.

value(N, N) --> { number(N) }, !.
value(X, V) --> { atom(X) }, !, store(S), { get_assoc(X, S, V) -> true ; existence_error(variable, X) }.
value(E, V) --> { compound_name_arguments(E, F, As) }, foldl(value, As, Vs), { G =.. [F|Vs], V is G }.

main :-
    empty_assoc(Empty),
    phrase(run([n := 27, steps := 0,
                while n > 100 - 90 do [if n mod 2 =:= 0 then n := n // 2 else n := 3 * n + 1, steps := steps + 1],
                print(n), print(steps)]), [Empty], [Store]),
    nl, print(Store), nl,
    catch(phrase(run(print(y)), [Store], _), error(E, _), ( print(E), nl )).
