% The predicates of library(rbtrees). They promise a balanced tree, so the AVL trees of assoc.pl serve: rb(Assoc).

rb_new(rb(t)).
rb_empty(rb(t)).
is_rbtree(Tree) :- nonvar(Tree), Tree = rb(Assoc), is_assoc(Assoc).
list_to_rbtree(Pairs, Tree) :- sort(1, @<, Pairs, Sorted), ord_list_to_rbtree(Sorted, Tree).
ord_list_to_rbtree(Pairs, rb(Assoc)) :- ord_list_to_assoc(Pairs, Assoc).
rb_visit(rb(Assoc), Pairs) :- assoc_to_list(Assoc, Pairs).
rb_keys(rb(Assoc), Keys) :- assoc_to_keys(Assoc, Keys).
rb_size(Tree, Size) :- rb_visit(Tree, Pairs), length(Pairs, Size).

rb_lookup(Key, Value, rb(Assoc)) :- get_assoc(Key, Assoc, Value).
rb_in(Key, Value, rb(Assoc)) :- gen_assoc(Key, Assoc, Value).
rb_min(rb(Assoc), Key, Value) :- min_assoc(Assoc, Key, Value).
rb_max(rb(Assoc), Key, Value) :- max_assoc(Assoc, Key, Value).
rb_next(rb(Assoc), Key, Next, Value) :- get_assoc(Key, Assoc, _), '$nearest_entry'(Assoc, >, Key, none, Next-Value).
rb_previous(rb(Assoc), Key, Previous, Value) :- get_assoc(Key, Assoc, _), '$nearest_entry'(Assoc, <, Key, none, Previous-Value).

% The nearest entry on one side of a key, or else the nearest so far.
'$nearest_entry'(t, _, _, Nearest, Nearest).
'$nearest_entry'(t(K, V, _, Left, Right), Side, Key, Before, Nearest) :-
    ( Side == (>) -> Closer = Left, Further = Right ; Closer = Right, Further = Left ),
    (   compare(Side, K, Key) -> '$nearest_entry'(Closer, Side, Key, K-V, Nearest)
    ;   '$nearest_entry'(Further, Side, Key, Before, Nearest)
    ).

rb_insert(rb(Assoc), Key, Value, rb(New)) :- put_assoc(Key, Assoc, Value, New).
rb_insert_new(Tree, Key, Value, New) :- \+ rb_lookup(Key, _, Tree), rb_insert(Tree, Key, Value, New).
rb_update(Tree, Key, Value, New) :- rb_update(Tree, Key, _, Value, New).
rb_update(rb(Assoc), Key, Old, Value, rb(New)) :- get_assoc(Key, Assoc, Old, New, Value).
rb_apply(Tree, Key, Goal, New) :- rb_update(Tree, Key, Old, Value, New), call(Goal, Old, Value).
rb_delete(Tree, Key, New) :- rb_delete(Tree, Key, _, New).
rb_delete(rb(Assoc), Key, Value, rb(New)) :- del_assoc(Key, Assoc, Value, New).
rb_del_min(rb(Assoc), Key, Value, rb(New)) :- del_min_assoc(Assoc, Key, Value, New).
rb_del_max(rb(Assoc), Key, Value, rb(New)) :- del_max_assoc(Assoc, Key, Value, New).

rb_map(rb(Assoc), Goal) :- map_assoc(Goal, Assoc).
rb_map(rb(Assoc), Goal, rb(New)) :- map_assoc(Goal, Assoc, New).
rb_partial_map(Tree, Keys, Goal, New) :- foldl('$map_key'(Goal), Keys, Tree, New).
'$map_key'(Goal, Key, Tree, New) :- rb_update(Tree, Key, Old, Value, New), ( call(Goal, Old, Value) -> true ; Value = Old ).
rb_fold(Goal, Tree, Start, End) :- rb_visit(Tree, Pairs), foldl(Goal, Pairs, Start, End).
rb_clone(rb(Assoc), rb(Clone), Pairs) :- '$with_values'(Assoc, Clone, _, []), assoc_to_list(Clone, Pairs).
