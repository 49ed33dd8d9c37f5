% Association lists, as AVL trees: t, or t(Key, Value, Balance, Left, Right). Looking up, adding and deleting are in Java.

empty_assoc(t).
get_assoc(Key, Tree, Old, Changed, New) :- get_assoc(Key, Tree, Old), put_assoc(Key, Tree, New, Changed).
gen_assoc(Key, Tree, Value) :- ( ground(Key) -> get_assoc(Key, Tree, Value) ; must_be(assoc, Tree), '$entry'(Tree, Key, Value) ).
'$entry'(t(K, V, _, Left, Right), Key, Value) :- ( '$entry'(Left, Key, Value) ; K-V = Key-Value ; '$entry'(Right, Key, Value) ).

min_assoc(t(K, V, _, Left, _), Key, Value) :- ( Left == t -> K-V = Key-Value ; min_assoc(Left, Key, Value) ).
max_assoc(t(K, V, _, _, Right), Key, Value) :- ( Right == t -> K-V = Key-Value ; max_assoc(Right, Key, Value) ).
del_min_assoc(Tree, Key, Value, Smaller) :- min_assoc(Tree, Key, Value), del_assoc(Key, Tree, _, Smaller).
del_max_assoc(Tree, Key, Value, Smaller) :- max_assoc(Tree, Key, Value), del_assoc(Key, Tree, _, Smaller).

list_to_assoc(Pairs, Tree) :-
    keysort(Pairs, Sorted), ( '$ascending_keys'(Sorted) -> '$balanced_tree'(Sorted, Tree) ; domain_error(unique_key_pairs, Pairs) ).
ord_list_to_assoc(Pairs, Tree) :-
    ( '$ascending_keys'(Pairs) -> '$balanced_tree'(Pairs, Tree) ; domain_error(key_ordered_pairs, Pairs) ).
'$ascending_keys'(Pairs) :- pairs_keys(Pairs, Keys), is_ordset(Keys).

assoc_to_list(Tree, Pairs) :- must_be(assoc, Tree), '$in_order'(Tree, Pairs, []).
'$in_order'(t, Pairs, Pairs).
'$in_order'(t(K, V, _, Left, Right), Pairs, Tail) :- '$in_order'(Left, Pairs, [K-V|Middle]), '$in_order'(Right, Middle, Tail).
assoc_to_keys(Tree, Keys) :- assoc_to_list(Tree, Pairs), pairs_keys(Pairs, Keys).
assoc_to_values(Tree, Values) :- assoc_to_list(Tree, Pairs), pairs_values(Pairs, Values).

map_assoc(Goal, Tree) :- assoc_to_values(Tree, Values), maplist(Goal, Values).
map_assoc(Goal, Tree, Mapped) :- assoc_to_values(Tree, Values), '$with_values'(Tree, Mapped, New, []), maplist(Goal, Values, New).

% A tree of the same shape and keys, whose values are those of a list.
'$with_values'(t, t, Values, Values).
'$with_values'(t(K, _, Balance, Left, Right), t(K, V, Balance, NewLeft, NewRight), Values, Rest) :-
    '$with_values'(Left, NewLeft, Values, [V|Later]), '$with_values'(Right, NewRight, Later, Rest).

is_assoc(Tree) :- '$checked_height'(Tree, _), assoc_to_keys(Tree, Keys), is_ordset(Keys).
'$checked_height'(Tree, Height) :-
    (   Tree == t -> Height = 0
    ;   nonvar(Tree), Tree = t(_, _, Balance, Left, Right), '$checked_height'(Left, L), '$checked_height'(Right, R),
        Lean is R - L, atom(Balance), memberchk(Lean/Balance, [-1/(<), 0/(-), 1/(>)]), Height is max(L, R) + 1
    ).
