% Endless lists, made on demand by freeze/2.
from(N, List) :- freeze(List, ( List = [N|Rest], M is N + 1, from(M, Rest) )).

without_multiples(P, In, Out) :- freeze(Out, next_kept(P, In, Out)).
next_kept(P, [X|Xs], Out) :-
    ( X mod P =:= 0 -> next_kept(P, Xs, Out) ; Out = [X|Ys], without_multiples(P, Xs, Ys) ).

sieve(In, Primes) :- freeze(Primes, ( In = [P|Xs], Primes = [P|Ps], without_multiples(P, Xs, Ys), sieve(Ys, Ps) )).

take(N, List, Front) :- length(Front, N), append(Front, _, List).

add(X, Y, Z) :-
    when(( ground(X-Y) ; ground(X-Z) ; ground(Y-Z) ), plus(X, Y, Z)).

main :-
    from(2, Ns), sieve(Ns, Primes), take(20, Primes, First), writeln(First),
    add(A, B, C), add(C, 10, D), D = 25, A = 4, writeln([A, B, C, D]),
    freeze(V, writeln(woken(V))), frozen(V, Goal), ( Goal == true -> writeln(free) ; writeln(waiting) ), V = 1,
    dif(f(P, Q), f(1, 2)), P = 1, ( Q = 2 -> writeln(equal) ; writeln(different) ).
