% The predicates of library(hashtable): a table that changes in place until backtracking, as ht(Size, Assoc).

ht_new(Table) :- duplicate_term(ht(0, t), Table).
ht_is_hashtable(Table) :- nonvar(Table), Table = ht(_, _).
ht_size(ht(Size, _), Size).
ht_get(ht(_, Assoc), Key, Value) :- get_assoc(Key, Assoc, Value).
ht_gen(ht(_, Assoc), Key, Value) :- gen_assoc(Key, Assoc, Value).
ht_pairs(Table, Pairs) :-
    (   var(Table) -> list_to_assoc(Pairs, Assoc), length(Pairs, Size), ht_new(Table), '$table_holds'(Table, Size, Assoc)
    ;   arg(2, Table, Assoc), assoc_to_list(Assoc, Pairs)
    ).
ht_keys(ht(_, Assoc), Keys) :- assoc_to_keys(Assoc, Keys).

ht_put(Table, Key, Value) :- ht_put(Table, Key, Value, _, _).
ht_put(Table, Key, Value, IfNew, Old) :-
    must_be(nonvar, Key), Table = ht(Size, Assoc),
    ( get_assoc(Key, Assoc, Found) -> Old = Found, NewSize = Size ; Old = IfNew, NewSize is Size + 1 ),
    put_assoc(Key, Assoc, Value, New), '$table_holds'(Table, NewSize, New).
ht_put_new(Table, Key, Value) :- \+ ht_get(Table, Key, _), ht_put(Table, Key, Value).
ht_update(Table, Key, Old, Value) :- ht_get(Table, Key, Old), ht_put(Table, Key, Value).
ht_del(Table, Key, Value) :-
    Table = ht(Size, Assoc), del_assoc(Key, Assoc, Value, New), NewSize is Size - 1, '$table_holds'(Table, NewSize, New).
'$table_holds'(Table, Size, Assoc) :- setarg(1, Table, Size), setarg(2, Table, Assoc).
