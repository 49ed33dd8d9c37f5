% Number theory for the Project Euler kind of problem.
:- module(number_utils, [is_prime/1, factors/2, digits/2, divisor_sum/2, product/2, run/1]).
:- use_module(library(clpfd)).

:- meta_predicate run(:).

run(Module:Problems) :- forall(member(P, Problems), ( write(P), write(': '), ttyflush, once(Module:P) )).

:- table is_prime/1.
is_prime(2).
is_prime(N) :- N > 2, N mod 2 #= 1, \+ check(N, 3).
check(N, D) :- D * D =< N, ( N mod D =:= 0 -> true ; E is D + 2, check(N, E) ).

factors(N, Fs) :- step(N, 2, Fs).
step(1, _, []) :- !.
step(N, D, [N]) :- D * D > N, !.
step(N, D, [D|Fs]) :- 0 #= N mod D, !, M #= N // D, step(M, D, Fs).
step(N, D, Fs) :- E #= D + 1, step(N, E, Fs).

digits(N, Ds) :- number_chars(N, Cs), maplist(atom_number, Cs, Ds).

:- table divisor_sum/2.
divisor_sum(N, Sum) :- Half is N div 2, aggregate_all(sum(D), ( between(1, Half, D), N mod D =:= 0 ), Sum).

product(Xs, P) :- foldl([X, A, B]>>(B is A * X), Xs, 1, P).
