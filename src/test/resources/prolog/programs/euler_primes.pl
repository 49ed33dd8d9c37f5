% Problems about primes and divisors.
:- use_module(modules/number_utils).

largest_factor :- factors(600851475143, Fs), max_list(Fs, F), writeln(F).

hundredth_prime :- call_nth(( between(2, inf, P), is_prime(P) ), 100), writeln(P).

amicable :-
    findall(A-B, ( between(2, 300, A), divisor_sum(A, B), B > A, divisor_sum(B, A) ), Pairs),
    writeln(Pairs).

circular :- numlist(2, 200, Ns), include([N]>>forall(step(N, _, R), is_prime(R)), Ns, Cs), writeln(Cs).

step(N, Front, Rotated) :-
    number_codes(N, Codes),
    append(Front, [C|Back], Codes),
    append([C|Back], Front, Turned),
    number_codes(Rotated, Turned).

divisor_count :-
    factors(76576500, Fs), clumped(Fs, Powers),
    findall(E, ( member(_-P, Powers), E is P + 1 ), Es),
    product(Es, Count), writeln(Powers-Count).

main :- run([largest_factor, hundredth_prime, amicable, circular, divisor_count]).
