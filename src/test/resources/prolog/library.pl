:- ensure_loaded(show).
:- style_check(-singleton).

case((length(L, N), N >= 2, !)).
case((length([a|T], 3))).
case((length([a,b|_], 1))).
case((append(X, Y, [1,2]))).
case((append([[a],[],[b,c]], L))).
case((append(_, [Last], [1,2,3]))).
case((nth0(I, [a,b], X))).
case((nth1(2, L, x))).
case((nth1(0, [a], X))).
case((nth1(I, [a,b,c], X, Rest))).
case((nth0(1, L, x, [a,b]))).
case((select(X, [a,b], R))).
case((select(a, L, [x,y]))).
case((select(b, [a,b,b], z, L))).
case((selectchk(b, [a,b,b], L))).
case((permutation([1,2,3], P))).
case((permutation(P, [1,2]))).
case((reverse(L, [1,2,3]))).
case((flatten([a,[b,[X,[]]],c], F))).
case((numlist(3, 6, L), last(L, X))).
case((numlist(1, 0, L))).
case((sum_list([1,2.5], S), max_list([1,3,2], A), min_list([2,1.5], B))).
case((max_list([], M))).
case((max_member(A, [a,f(x),3]), min_member(B, [a,f(x),3]))).
case((delete([a,b,a,f(X)], a, L))).
case((subtract([a,b,c], [b], A), union([a,b], [b,c], B), intersection([a,b,c], [c,a], C))).
case((list_to_set([c,a,c,b,a], S))).
case((is_set([a,b,a]))).
case((clumped([a,a,b,a], R))).
case((nextto(X, Y, [1,2,3]))).
case((msort([b,2,a,1.0,"s",f(x),g(a,b),[1],Z,1], L))).
case((sort(0, @>=, [1,3,2,3], A), sort(0, @>, [1,3,2,3], B), sort(2, @<, [f(1,b),f(2,a),f(3,b)], C))).
case((sort(1, @>=, [1-a,2-b,1-c], L))).
case((keysort([b-1,a-2,b-0], L))).
case((keysort([a], L))).
case((sort(foo, L))).
case((predsort([O,A,B]>>(X is A mod 3, Y is B mod 3, compare(O,X,Y)), [5,3,4,6,1], L))).
case((pairs_keys_values(P, [a,b], [1,2]), transpose_pairs(P, T))).
case((group_pairs_by_key([a-1,a-2,b-3], G))).
case((map_list_to_pairs(atom_length, [ab,c], P))).
case((ord_union([a,c], [b], U), ord_subtract(U, [c], S), ord_add_element(S, a, T), ord_memberchk(a, T))).
case((\+ \+ (list_to_assoc([b-2,a-1,d-4], A), put_assoc(c, A, 3, B), assoc_to_list(B, [a-1,b-2,c-3,d-4]), get_assoc(d, B, 4)))).
case((maplist([X,Y]>>(Y is X*X), [1,2,3], L))).
case((N = 10, maplist([X,Y]>>(Y is X+N), [1,2], L))).
case((maplist({Z}/[X]>>(X = Z), [A,B]))).
case((maplist([X]>>(X = Z), [A,B]))).
case((call([X]>>atom_length(X), abc, N))).
case((foldl([X,Y,A,B]>>(B is A+X*Y), [1,2], [3,4], 0, S))).
case((scanl(plus, [1,2,3], 0, L))).
case((partition([X]>>(X > 1), [1,2,3], I, O))).
case((convlist([X,Y]>>(X > 1, Y is -X), [1,2,3], L))).
case((between(1, 3, X))).
case((between(1, inf, X), X > 2, !)).
case((between(1, a, X))).
case((succ(X, 4), succ(4, Y), plus(1, Z, 3))).
case((succ(a, Y))).
case((findall(X-Y, member(X, [1,2]), L, Tail))).
case((bagof(X, member(X-Y, [1-a,2-b,3-a]), L))).
case((bagof(X, Y^member(X-Y, [2-a,1-b]), L))).
case((bagof(X, fail, L))).
case((setof(Y-Xs, setof(X, member(X-Y, [2-a,1-a,3-b]), Xs), L))).
case((aggregate_all(count, member(_, [a,b]), N), aggregate_all(sum(X*2), member(X, [1,2]), S))).
case((aggregate_all(max(X), member(X, [1,3,2]), M), aggregate_all(min(X,Y), member(X-Y, [2-a,1-b,1-c]), W))).
case((aggregate_all(bag(X), member(X, [b,a,b]), B), aggregate_all(set(X), member(X, [b,a,b]), S))).
case((aggregate_all(count, fail, N), aggregate_all(sum(X), fail, S))).
case((aggregate_all(r(count, max(X)), member(X, [1,3]), R))).
case((aggregate(count, X^member(K-X, [a-1,b-2,a-3]), N))).
case((limit(2, offset(1, member(X, [a,b,c,d]))))).
case((call_nth(member(X, [a,b,c]), 2))).
case((distinct(X, member(X, [a,b,a])))).
case((must_be(positive_integer, 0))).
case((must_be(list(integer), [1,a]))).
case((must_be(integer, _))).
case((gensym(q, A), gensym(q, B), flag(n, C, C + 2), flag(n, D, D))).
case((foreach(member(X, [1,2]), dif(X, Y)), member(Y, [1,2,3]))).
case((order_by([desc(X), asc(Y)], member(X-Y, [1-b,2-c,1-a])))).
case((option(depth(D), [size(1)], 5), option(size(S), [size(1)]))).
case((sub_term(X, f(a, g(b))), atom(X))).
case((findall(L, (list_to_assoc([a-1,b-2], A), map_assoc(succ, A, B), del_assoc(a, B, _, C), assoc_to_list(C, L)), Ls))).
