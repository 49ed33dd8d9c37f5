% Sets as sorted lists without duplicates. The merges of two sets are in Java.

list_to_ord_set(List, Set) :- sort(List, Set).
is_ordset(Term) :- is_list(Term), sort(Term, Sorted), Sorted == Term.
ord_empty([]).
ord_seteq(Xs, Ys) :- Xs == Ys.
ord_subset(Xs, Ys) :- ord_subtract(Xs, Ys, []).
ord_disjoint(Xs, Ys) :- ord_intersection(Xs, Ys, []).
ord_intersect(Xs, Ys) :- ord_intersection(Xs, Ys, [_|_]).
ord_intersect(Xs, Ys, Both) :- ord_intersection(Xs, Ys, Both).

ord_add_element(Xs, X, Set) :- ord_union(Xs, [X], Set).
ord_del_element(Xs, X, Set) :- ord_subtract(Xs, [X], Set).
ord_selectchk(X, Set, Rest) :-
    (   is_list(Set) -> ord_memberchk(X, Set), ord_del_element(Set, X, Rest)
    ;   \+ ord_memberchk(X, Rest), ord_add_element(Rest, X, Set)
    ).

ord_union(Sets, Set) :- append(Sets, All), sort(All, Set).
ord_union(Xs, Ys, Set, New) :- ord_union(Xs, Ys, Set), ord_subtract(Ys, Xs, New).
ord_intersection(Sets, Common) :- ( Sets = [First|Others] -> foldl('$in_both', Others, First, Common) ; Common = [] ).
ord_intersection(Xs, Ys, Both, OnlyInYs) :- ord_intersection(Xs, Ys, Both), ord_subtract(Ys, Xs, OnlyInYs).
'$in_both'(Xs, Ys, Both) :- ord_intersection(Xs, Ys, Both).
