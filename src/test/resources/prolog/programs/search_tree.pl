% A binary search tree in the style of Picat, with its unit tests.
insert(X, nil, T) => T = node(nil, X, nil).
insert(X, node(L, Y, R), T), X @< Y => T = node(M, Y, R), insert(X, L, M).
insert(X, node(L, Y, R), T), X @> Y => T = node(L, Y, M), insert(X, R, M).
insert(_, Tree, T) => T = Tree.

height(nil, H) => H = 0.
height(node(L, _, R), H) => height(L, A), height(R, B), H is max(A, B) + 1.

items(nil) --> [].
items(node(L, X, R)) --> items(L), [X], items(R).

tree(List, Tree) :- foldl(insert, List, nil, Tree).

:- begin_tests(tree).
test(sorted, Items == [1, 2, 3]) :- tree([2, 3, 1, 2], T), phrase(items(T), Items).
test(heights, all(H == [3, 2])) :- member(L, [[1, 2, 3], [2, 1, 3]]), tree(L, T), height(T, H).
test(unbound, error(existence_error(matching_rule, _))) :- height(_, _).
:- end_tests(tree).

main :-
    tree([m, c, x, a, e, c], T), height(T, H), print(T-H), nl,
    findall(Height, ( permutation([1, 2, 3, 4, 5], P), tree(P, U), height(U, Height) ), Hs),
    msort(Hs, Sorted), clumped(Sorted, Counts), print(Counts), nl.
