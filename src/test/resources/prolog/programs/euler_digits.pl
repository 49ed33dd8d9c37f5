% Problems about large integers and their digits.
:- use_module(modules/number_utils).

:- table fib/2.
fib(1, 1).
fib(2, 1).
fib(N, F) :- N > 2, A is N - 1, B is N - 2, fib(A, FA), fib(B, FB), F is FA + FB.

check(N, Sum) :- digits(N, Ds), sumlist(Ds, Sum).

power_sum :- N is 2 ** 1000, check(N, S), writeln(S).
factorial_sum :- numlist(1, 100, Ns), product(Ns, F), check(F, S), writeln(S).
long_fibonacci :- between(1, infinite, N), fib(N, F), atom_length(F, 100), !, writeln(N).
self_powers :- aggregate_all(sum(I ^ I), between(1, 200, I), S), Last is S mod 10 ** 10, format("~|~`0t~d~10+~n", [Last]).
distinct_powers :- setof(P, A^B^( between(2, 30, A), between(2, 30, B), P is A ** B ), Ps), length(Ps, N), writeln(N).
smallest_multiple :- numlist(1, 20, Ns), foldl([X, A, B]>>(B is A * X // gcd(A, X)), Ns, 1, M), format("~D~n", [M]).
palindromes :-
    findall(N, ( between(1, 1000, N), digits(N, Ds), reverse(Ds, Ds), format(codes(Bs), "~2r", [N]), reverse(Bs, Bs) ), Ns),
    writeln(Ns).

main :-
    run([power_sum, factorial_sum, long_fibonacci, self_powers, distinct_powers, smallest_multiple, palindromes]),
    abolish_all_tables.
