:- ensure_loaded(show).
:- style_check(-singleton).

add(A, B, C) :- C is A + B.
add(A, B, C, D) :- D is A + B + C.
add(A, B, C, D, E) :- E is A + B + C + D.
add(A, B, C, D, E, F) :- F is A + B + C + D + E.
by_size(Order, A, B) :- atom_length(A, M), atom_length(B, N), compare(Order, M, N).
shorter(A, B) :- atom_length(A, M), atom_length(B, N), M =< N.
half(X, Y) :- X mod 2 =:= 0, Y is X // 2.
unmatched(Lambda, Domain) :- catch(call(Lambda, 1), error(domain_error(Domain, _), _), true).

case(prefix(P, [a,b])).
case(select(X, [a,b,c], R)).
case(select(X, [a,b], y, L)).
case(selectchk(b, [a,b,b], z, L)).
case(nextto(X, Y, [1,2,3])).
case(nth0(I, [a,b,c], X, R)).
case(nth1(2, [a,b,c], X, R)).
case(nth1(I, L, x, [a,b])).
case(nth1(0, [a], X, R)).
case(nth0(5, [a], X, R)).
case(same_length(L, [a,b])).
case(reverse(L, [1,2,3])).
case(reverse([1,2|T], [3,2,1])).
case(permutation([a,b], [X])).
case(permutation([a|T], [b,a])).
case(permutation(foo, _)).
case(max_member(M, [a,f(x),1,"s"])).
case(min_member(M, [])).
case(max_member(shorter, M, [ab,cd,e])).
case(min_member(shorter, M, [ab,c,e])).
case(max_list([1,2.5,2], M)).
case(min_list([3,1+1], M)).
case(sum_list([1,2.5,2*3], S)).
case(sum_list([1,a], S)).
case(sum_list([9223372036854775807,1], S)).
case(numlist(3, 1, L)).
case(numlist(1, a, L)).
case(memberchk(f(X), [g(1),f(2),f(3)])).
case(memberchk(f(X,b), [f(1,a),f(2,b)])).
case(memberchk(x, [a|T])).
case((freeze(X, X > 1), memberchk(X, [1,2,3]))).
case(subtract([a,b,X], [b], L)).
case(intersection([a,b,c], [c,a], L)).
case(union([a,b,a], [c,b], L)).
case(subset([X,b], [a,b])).
case(list_to_set([b,X,a,b,X,Y], S)).
case(list_to_set([a|_], S)).
case(predsort(by_size, [ccc,a,bb,d,ee,ffff], L)).
case(predsort([O,A,B]>>(A < B -> O = (<) ; O = (>)), [3,1,2,1,3], L)).
case(predsort([O,A,B]>>(A < B, O = (<)), [2,1], L)).

case(maplist(add, [1,2], [3,4], [5,6], L)).
case(maplist(=(x), L)).
case(maplist(succ, L, [1,2])).
case(foldl(add, [1,2], [3,4], 0, S)).
case(foldl(add, [1], [2], [3], 4, S)).
case(foldl(add, [1], [2], [3], [4], 5, S)).
case(scanl(add, [1,2,3], 0, L)).
case(scanl(add, [1,2], [3,4], 0, L)).
case(scanl(add, [1], [2], [3], 4, L)).
case(scanl(add, [1], [2], [3], [4], 5, L)).
case(partition([X,O]>>compare(O, X, 2), [3,1,2,0], L, E, G)).
case(partition([X,X]>>true, [a], L, E, G)).
case(partition(integer, [a,1,b], I, O)).
case(convlist(half, [1,2,3,4], L)).

case(call({Y}/[X]>>(Y = X), 1)).
case(call([X]>>(Y = X), 1)).
case(call({Y}/add(1, 2), Z)).
case(call([X]>>add(X), 1, 2, Z)).
case(unmatched([X,Y]>>true, Domain)).
case(call(foo>>true, 1)).
case(call([A,B,C,D,E,F,G]>>(G = [A,B,C,D,E,F]), 1, 2, 3, 4, 5, 6, L)).
case(include(is_lambda, [[X]>>true, {X}/[Y]>>true, {X}/foo, a/b, X>>Y], L)).

case(pairs_keys_values(P, [a,b], V)).
case(pairs_keys_values(P, K, [1,2])).
case(transpose_pairs([a-2,b-1,c-2], T)).
case(map_list_to_pairs(atom_length, [ab,c], P)).

case(ord_union([a,c,e], [b,c,f,g], S)).
case(ord_union([a,c], [b,c,d], S, New)).
case(ord_union([[c],[a,b],[]], S)).
case(ord_intersection([a,c,e], [b,c,e,f], S)).
case(ord_intersection([a,c], [b,c,d], S, D)).
case(ord_intersection([[a,b,c],[b,c],[a,c]], S)).
case(ord_intersect([a,b], [b], S)).
case(ord_subtract([a,b,c,d], [b,bb], S)).
case(ord_symdiff([a,b,d], [b,c,e], S)).
case(ord_add_element([a,c], b, S)).
case(ord_add_element([a,c], c, S)).
case(ord_del_element([a,b,c], b, S)).
case(ord_selectchk(b, [a,b,c], S)).
case(ord_selectchk(b, S, [a,c])).
case((member(X, [0,1,2,3,4]), ord_memberchk(X, [1,3]))).
case((member(S, [[],[a],[a,d],[b]]), ord_subset(S, [a,c,d]))).
case((member(S, [[],[a],[b]]), ord_disjoint(S, [a,c]))).
case((member(S, [[],[a],[b]]), ord_intersect(S, [a,c]))).
case((member(S, [[],[a,b],[b,a],[a,a],foo]), is_ordset(S))).
case((ord_empty(S), ord_seteq(S, []))).

case((member(T-X, [nonneg-0, nonneg- -1, negative_integer- -1, char-a, char-ab, chars-[a], codes-[a], text-"s", text-1,
                   pair-(a-b), between(1,3)-2.0, between(1.0,3)-2, list_or_partial_list-[a|_], oneof([a])-b]),
      is_of_type(T, X))).
case(must_be(positive_integer, 0)).
case(must_be(nonneg, a)).
case(must_be(list, [a|_])).
case(must_be(list, foo)).
case(must_be(list(integer), [1,a])).
case(must_be(list(integer), [1,_])).
case(must_be(list(integer), foo)).
case(must_be(chars, [a,bc])).
case(must_be(boolean, yes)).
case(must_be(oneof([a,b]), c)).
case(must_be(between(1,3), 4)).
case(must_be(ground, f(_))).
case(must_be(var, a)).
case(must_be(colour, red)).
case(must_be(_, a)).
case(existence_error(key, k, [])).
case(permission_error(open, door, front)).
case(uninstantiation_error(a)).
case(representation_error(size)).
case(resource_error(time)).
case(syntax_error(comma)).

case(option(a(X), [b(1),a=2])).
case(option(a(1), [a(2),a(1)])).
case(option(a(X), [b(1)], 7)).
case(select_option(a(X), [b(1),a(2),c(3)], R)).
case(select_option(a(X), [b(1)], R, 7)).
case(merge_options([c(1),a=2], [a(3),b(4)], M)).
case((debug(mine), debugging(mine), nodebug(mine), \+ debugging(mine), debug(mine, "unseen", []))).

case(\+ \+ (random(3, 5, X), memberchk(X, [3,4]), random(1.0, 2.0, Y), float(Y), Y >= 1, Y < 2)).
case(\+ \+ (random_select(X, [a,b,c], R), msort([X|R], [a,b,c]))).
case(\+ \+ (random_select(x, L, [a]), msort(L, [a,x]))).
case(\+ \+ (random_permutation(L, [a,b,c]), msort(L, [a,b,c]))).
case(\+ \+ (random_subseq([1,2,3], A, B), ord_union(A, B, [1,2,3]), random_perm2(a, b, X, Y), X \== Y)).
case(\+ \+ (randset(3, 100, S), is_ordset(S), length(S, 3), randseq(5, 5, L), msort(L, [1,2,3,4,5]))).
case((random_numlist(1.0, 1, 3, L), maybe(1.0), maybe(2, 2), \+ maybe(0.0))).
case(random_member(X, [])).
case(random_between(1, a, X)).

case((set_random(seed(42)), A is random(10), B is random(1024), C is random(1), D is random(10 ** 30), random(E))).
case((set_random(seed(-7)), random_between(1, 6, A), random_member(B, [a,b,c]), random_permutation([1,2,3,4,5], C))).
case((set_random(seed(0)), randseq(4, 10, A), randset(3, 100, B), random_select(C, [a,b,c], D), random_subseq([1,2,3,4], E, F))).
case((set_random(seed(1)), forall(between(1, 2000, _), random(_)), random(1, 100, A), random(0.5, 2, B), random_numlist(0.5, 1, 9, C))).

case(memberchk(1, [1.0,"1",f(1),1])).
case(memberchk(f(X,X), [f(1,2),g(3,3),f(4,4)])).
case(memberchk(z, [a,b])).
case(last([a|T], X)).
case(last([], X)).
case(numlist(9223372036854775806, 9223372036854775808, L)).
case(numlist(-1, 1, L)).
case(nth1(3, [a|T], x, R)).
case(nth1(2, L, x, [a,b])).
case(flatten([a,[X,[],[b|c]],[[d]]|T], L)).
case(flatten(a, L)).
case((sum_list([], A), sum_list([-1,4], B), max_list([-3,-2], C), min_list([3,2,4], D))).
case(max_list([], M)).

case((checklist(integer, [1]), sublist(integer, [a,1], A), merge([1,3], [1,2], B), merge_set([1,3], [1,2], C), proper_list([]))).
case((concat(a, b, A), string_to_list("a", B), with_output_to(string(C), (display(1+'A'), write_ln(x))), otherwise)).
case(on_exception(E, with_mutex(lock, raise_exception(oops)), true)).
case((format_to_codes("~w", [a], A), write_to_codes(b, B), with_output_to_codes(write(c), C), read_from_codes(`f(X, X).`, D))).
case((format_to_chars("~w", [a], A), write_to_chars(b, B), with_output_to_chars(write(c), C), read_from_chars(`f(X).`, D))).
case((atom_to_chars(a, A), number_to_chars(12, B))).
case((is_digit(0'1), member(C, `aZ, `), include({C}/[Test]>>call(Test, C), [is_alnum, is_alpha, is_csym, is_csymf, is_digit, is_graph,
                                                            is_lower, is_upper, is_punct, is_space, is_white], Tests))).
case((member(D, [date(2000,2,29), date(2000,3,1), date(2023,1,1), date(1999,12,31)]), day_of_the_week(D, W))).

case(assertion(1 < 2)).
case(catch(assertion(1 > 2), error(assertion_error(Reason, _), _), true)).
case(set_prolog_stack(global, limit(2000000000))).
