:- ensure_loaded(show).
:- style_check(-singleton).
:- dynamic fact/1, counter/1, law/1.
:- op(700, xfx, likes).

cut_in_branch(X) :- ( member(X, [1,2,3]), X > 1, ! ; X = none ).
cut_in_branch(last).
cut_in_condition(X) :- ( member(X, [1,2]), !, X > 1 -> true ; X = else ).
cut_in_condition(last).
cut_in_call(X) :- call((member(X, [1,2]), !)).
cut_in_call(last).
cut_in_else(X) :- member(X, [1,2]), ( X > 5 -> true ; ! ).
cut_in_variable(X) :- G = !, member(X, [1,2]), G.
depth(0) :- throw(bottom).
depth(N) :- N > 0, M is N - 1, catch(depth(M), other, true), write(never).
len([], 0).
len([_|T], N) :- len(T, M), N is M + 1.
sum(mine, _, _).
foldl(mine, too).
select(mine, as, well).

greeting --> [hello], who, ( "!" -> [] ; [] ).
who --> [world] | [prolog].
digits([D|Ds]) --> digit(D), !, digits(Ds).
digits([]) --> [].
digit(D) --> [D], { code_type(D, digit) }.
peek(X), [X] --> [X].
not_a --> \+ [a], [_].
twice(G) --> call(G), G.

case((cut_in_branch(X))).
case((cut_in_condition(X))).
case((cut_in_call(X))).
case((cut_in_else(X))).
case((cut_in_variable(X))).
case((member(X, [1,2]) *-> Y = yes ; Y = no)).
case((fail *-> Y = yes ; Y = no)).
case((member(X, [1,2]) -> true)).
case((\+ X = 1, X = 2)).
case((\+ \+ X = 1, X = 2)).
case((forall(member(X, [1,2]), X > 0), ignore(fail), once(member(Y, [a,b])))).
case((member(X, [1,2]), catch((Y = X, X =:= 2, throw(t(Y))), t(Z), true))).
case((catch(member(X, [1,2]), _, true), X > 1, throw(after(X)))).
case((catch(catch(throw(a), b, X = inner), a, X = outer))).
case((catch((member(X, [1,2]), X > 1, throw(e)), e, member(Y, [a,b])))).
case((catch(depth(50), bottom, X = caught))).
case((catch(findall(X, (member(X, [1,2]), throw(in)), L), in, L = none))).
case((throw(_))).
case((call(1))).
case((call(_))).
case((undefined(1, 2))).
case((lists:append([a], [b], L))).
case((sum(X, 1, 2), select(A, B, C), permutation([1,2], P))).
case((numlist(1, 3, L), len(L, N))).
case((assertz(fact(1)), assertz(fact(2)), asserta(fact(0)), fact(X))).
case((fact(X), Y is X + 10, assertz(fact(Y)))).
case((retract(fact(X)), X > 10)).
case((fact(X))).
case((forall(between(1, 30, N), (K is N mod 3, assertz(row(K, N)))), asserta(row(1, first)), retract(row(1, 4)), row(1, X))).
case((assertz((law(X) :- X > 1, !)), clause(law(Y), Body))).
case((retract((law(_) :- Body)))).
case((retractall(fresh(_)), fresh(X))).
case((retract(never_heard_of(_)))).
case((assertz(len(a, b)))).
case((assertz(atom(a)))).
case((assertz(same(X, X, Y)), same(1, A, B))).
case((nb_setval(k, 1), (b_setval(k, 2), fail ; nb_getval(k, V)))).
case((S = c(0), (member(_, [a,b]), arg(1, S, N), M is N + 1, nb_setarg(1, S, M), fail ; true))).
case((T = f(a), (setarg(1, T, b), fail ; true))).
case((current_predicate(len/N))).
case((X = (a likes b), X =.. L)).
case((T =.. [f,X,Y], functor(T, N, A), functor(U, g, 2), arg(2, T, y))).
case((arg(I, f(a,b), X))).
case((functor(T, foo, 0), functor([a], N, A))).
case((functor(T, _, 1))).
case((copy_term(f(X,Y,X), T), term_variables(T-Y, Vs))).
case((compare(A, 1, 1.0), compare(B, f(a), g), compare(C, "a", a))).
case((f(X,Y) =@= f(A,B), f(X,X) \=@= f(A,B), subsumes_term(f(_), f(a)))).
case((unify_with_occurs_check(X, f(X)))).
case((atom([]) ; atomic([]), is_list([]), callable(a), \+ is_list([a|_]))).
case((dif(X, Y), member(X-Y, [a-a,a-b]))).
case((dif(f(X,Y), f(A,B)), X = A, member(Y-B, [1-1,1-2]))).
case((dif(X, X))).
case((freeze(X, Y = woken), X = Z, var(Y), Z = 1)).
case((when(ground(X+Y), Z is X+Y), X = 1, var(Z), Y = 2)).
case((phrase(greeting, [hello,X]))).
case((atom_codes('12a', Cs), phrase(digits(Ds), Cs, Rest))).
case((phrase(peek(X), [a,b], Rest))).
case((phrase(not_a, [a]) ; phrase(not_a, [b]))).
case((phrase(twice(who), [world,X]))).
case((phrase(([a], !, [b] ; [c]), L))).
case((X is 7 // -2, Y is 7 mod -2, Z is -7 rem 2, W is -7 div 2)).
case((X is 2 ** 100, Y is X // 3 ** 20, Z is gcd(X, 48), W is -X mod 7)).
case((X is 9223372036854775807 + 1, Y is X - 1, Y == 9223372036854775807)).
case((X is 7 / 2, Y is 8 / 2, Z is 2 ** 0.5, W is 10 ** 20.0)).
case((X is round(2.5), Y is truncate(-2.5), Z is ceiling(2.1), W is integer(-2.5), V is floor(-0.1))).
case((X is max(1, 2.0), Y is min(1, 2.0), Z is abs(-3), W is sign(-2.0))).
case((X is 5 /\ 3 \/ 8, Y is 1 << 70 >> 68, Z is 5 xor 1, W is msb(1000), V is \ 0)).
case((X is 0.1 + 0.2, Y is 1 / 3.0, Z is pi)).
case((X is 1 mod 0)).
case((X is 1.5 // 1)).
case((X is foo(1))).
case((X is sqrt(-1))).
case((1 =:= 1.0, 1 \== 1.0, 1 \= 1.0)).
