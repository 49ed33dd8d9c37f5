% Lists of Key-Value pairs.

pairs_keys_values(Pairs, Keys, Values) :-
    ( var(Pairs), ( is_list(Keys) ; is_list(Values) ) -> same_length(Keys, Values), same_length(Keys, Pairs) ; true ),
    '$unzip'(Pairs, Keys, Values).
'$unzip'([], [], []).
'$unzip'([K-V|Pairs], [K|Ks], [V|Vs]) :- '$unzip'(Pairs, Ks, Vs).
pairs_keys(Pairs, Keys) :- '$unzip'(Pairs, Keys, _).
pairs_values(Pairs, Values) :- '$unzip'(Pairs, _, Values).
transpose_pairs(Pairs, Sorted) :- '$unzip'(Pairs, Ks, Vs), pairs_keys_values(Flipped, Vs, Ks), keysort(Flipped, Sorted).
map_list_to_pairs(Function, List, Pairs) :- maplist('$keyed'(Function), List, Pairs).
'$keyed'(Function, X, Key-X) :- call(Function, X, Key).
group_pairs_by_key([], []).
group_pairs_by_key([K-V|Pairs], [K-[V|Vs]|Groups]) :- '$same_key'(Pairs, K, Vs, Rest), group_pairs_by_key(Rest, Groups).
'$same_key'(Pairs, K, Vs, Rest) :-
    ( Pairs = [J-V|More], J == K -> Vs = [V|Others], '$same_key'(More, K, Others, Rest) ; Vs = [], Rest = Pairs ).
