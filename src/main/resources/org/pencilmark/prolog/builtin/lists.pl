% Lists, pairs, sets, association lists, and the predicates that map a goal over them.

% The open-ended modes of length/2, append/3, nth0/3 and nth1/3.
'$lengthen'([], N, N).
'$lengthen'([_|Tail], Known, N) :- More is Known + 1, '$lengthen'(Tail, More, N).
'$append'([], List, List).
'$append'([X|Front], Back, [X|Rest]) :- '$append'(Front, Back, Rest).
'$nth'([X|Xs], Here, Index, Item) :-
    ( Xs == [] -> Index = Here, Item = X ; ( Index = Here, Item = X ; Next is Here + 1, '$nth'(Xs, Next, Index, Item) ) ).

% Looking one item ahead leaves no choice point at the last.
member(X, [First|Rest]) :- '$member'(Rest, First, X).
'$member'(_, X, X).
'$member'([Next|Rest], _, X) :- '$member'(Rest, Next, X).
memberchk(X, List) :- member(X, List), !.
'$holds'([Y|Ys], X) :- ( X == Y -> true ; '$holds'(Ys, X) ).

append(Lists, All) :- must_be(list, Lists), '$concatenate'(Lists, All).
'$concatenate'([], []).
'$concatenate'([List|Lists], All) :- append(List, Rest, All), '$concatenate'(Lists, Rest).
prefix(Front, List) :- append(Front, _, List).
select(X, [X|Rest], Rest).
select(X, [Y|Ys], [Y|Rest]) :- select(X, Ys, Rest).
selectchk(X, List, Rest) :- select(X, List, Others), !, Rest = Others.
select(X, [X|Rest], Y, [Y|Rest]).
select(X, [Z|Xs], Y, [Z|Ys]) :- select(X, Xs, Y, Ys).
nextto(X, Y, [X, Y|_]).
nextto(X, Y, [_|Rest]) :- nextto(X, Y, Rest).
last([X|Xs], Last) :- '$last'(Xs, X, Last).
'$last'([], X, X).
'$last'([X|Xs], _, Last) :- '$last'(Xs, X, Last).
same_length([], []).
same_length([_|Xs], [_|Ys]) :- same_length(Xs, Ys).
proper_length(List, N) :- is_list(List), length(List, N).
reverse(List, Reversed) :- same_length(List, Reversed), '$reverse'(List, [], Reversed).
'$reverse'([], Done, Done).
'$reverse'([X|Xs], Done, Reversed) :- '$reverse'(Xs, [X|Done], Reversed).
permutation(List, Shuffled) :- same_length(List, Shuffled), '$permute'(Shuffled, List).
'$permute'([], []).
'$permute'([X|Xs], List) :- select(X, List, Rest), '$permute'(Xs, Rest).

nth0(Index, List, Item, Rest) :-
    ( integer(Index) -> Index >= 0, length(Front, Index) ; true ),
    append(Front, [Item|Back], List), length(Front, Index), append(Front, Back, Rest).
nth1(Index, List, Item, Rest) :- ( integer(Index) -> From0 is Index - 1 ; true ), nth0(From0, List, Item, Rest), Index is From0 + 1.

flatten(Nested, Flat) :- '$flatten'(Nested, All, []), Flat = All.
'$flatten'(Term, Flat, Tail) :-
    (   var(Term) -> Flat = [Term|Tail]
    ;   Term == [] -> Flat = Tail
    ;   Term = [First|Rest] -> '$flatten'(First, Flat, Middle), '$flatten'(Rest, Middle, Tail)
    ;   Flat = [Term|Tail]
    ).

numlist(Low, High, List) :- must_be(integer, Low), must_be(integer, High), Low =< High, '$numlist'(Low, High, List).
'$numlist'(Low, High, [Low|Rest]) :- ( Low =:= High -> Rest = [] ; Next is Low + 1, '$numlist'(Next, High, Rest) ).
sum_list(List, Sum) :- '$sum'(List, 0, Sum).
'$sum'([], Sum, Sum).
'$sum'([X|Xs], Before, Sum) :- After is Before + X, '$sum'(Xs, After, Sum).
sumlist(List, Sum) :- sum_list(List, Sum).
max_list([X|Xs], Max) :- foldl('$max', Xs, X, Max).
min_list([X|Xs], Min) :- foldl('$min', Xs, X, Min).
'$max'(X, Y, Z) :- Z is max(Y, X).
'$min'(X, Y, Z) :- Z is min(Y, X).
max_member(Max, List) :- sort(0, @>=, List, [Max|_]).
min_member(Min, List) :- msort(List, [Min|_]).

delete([], _, []).
delete([X|Xs], Unwanted, Kept) :- ( X \= Unwanted -> Kept = [X|Rest] ; Kept = Rest ), delete(Xs, Unwanted, Rest).
clumped([], []).
clumped([X|Xs], [X-Count|Runs]) :- '$run'(Xs, X, 1, Count, Rest), clumped(Rest, Runs).
'$run'(List, X, Before, Count, Rest) :-
    ( List = [Y|Ys], X == Y -> After is Before + 1, '$run'(Ys, X, After, Count, Rest) ; Count = Before, Rest = List ).

predsort(Order, List, Sorted) :-
    (   List = [_, _|_]
    ->  length(List, N), Half is N // 2, length(Front, Half), append(Front, Back, List),
        predsort(Order, Front, Xs), predsort(Order, Back, Ys), '$merge'(Xs, Ys, Order, Merged), Sorted = Merged
    ;   Sorted = List
    ).
'$merge'(Left, Right, Order, Merged) :-
    (   Left = [X|Xs], Right = [Y|Ys]
    ->  once(call(Order, Outcome, X, Y)),
        (   Outcome == (<) -> Merged = [X|Rest], '$merge'(Xs, Right, Order, Rest)
        ;   Outcome == (>) -> Merged = [Y|Rest], '$merge'(Left, Ys, Order, Rest)
        ;   Outcome == (=), '$merge'(Left, Ys, Order, Merged)
        )
    ;   append(Left, Right, Merged)
    ).

% Sets

list_to_set(List, Set) :-
    foldl('$numbered', List, Numbered, 0, _), sort(1, @<, Numbered, Firsts), sort(2, @<, Firsts, InOrder), pairs_keys(InOrder, Set).
'$numbered'(X, X-N, N, Next) :- Next is N + 1.
is_set(List) :- is_list(List), sort(List, Set), same_length(List, Set).
'$among'(List, X) :- memberchk(X, List).
subtract(List, Unwanted, Kept) :- exclude('$among'(Unwanted), List, Kept).
intersection(Xs, Ys, Both) :- include('$among'(Ys), Xs, Both).
union(Xs, Ys, All) :- subtract(Xs, Ys, Only), append(Only, Ys, All).
subset(Xs, Ys) :- maplist('$among'(Ys), Xs).

list_to_ord_set(List, Set) :- sort(List, Set).
ord_union(Xs, Ys, Set) :- append(Xs, Ys, All), sort(All, Set).
ord_union(Sets, Set) :- append(Sets, All), sort(All, Set).
ord_subtract(Xs, Ys, Set) :- exclude('$holds'(Ys), Xs, Set).
ord_intersection(Xs, Ys, Set) :- include('$holds'(Ys), Xs, Set).
ord_memberchk(X, Set) :- '$holds'(Set, X).
ord_subset(Xs, Ys) :- maplist('$holds'(Ys), Xs).
ord_add_element(Xs, X, Set) :- sort([X|Xs], Set).
ord_del_element(Xs, X, Set) :- exclude(==(X), Xs, Set).

% Pairs

pairs_keys_values([], [], []).
pairs_keys_values([K-V|Pairs], [K|Ks], [V|Vs]) :- pairs_keys_values(Pairs, Ks, Vs).
pairs_keys(Pairs, Keys) :- pairs_keys_values(Pairs, Keys, _).
pairs_values(Pairs, Values) :- pairs_keys_values(Pairs, _, Values).
transpose_pairs(Pairs, Sorted) :- pairs_keys_values(Pairs, Ks, Vs), pairs_keys_values(Flipped, Vs, Ks), keysort(Flipped, Sorted).
map_list_to_pairs(Function, List, Pairs) :- maplist(Function, List, Keys), pairs_keys_values(Pairs, Keys, List).
group_pairs_by_key([], []).
group_pairs_by_key([K-V|Pairs], [K-[V|Vs]|Groups]) :- '$same_key'(Pairs, K, Vs, Rest), group_pairs_by_key(Rest, Groups).
'$same_key'(Pairs, K, Vs, Rest) :-
    ( Pairs = [J-V|More], J == K -> Vs = [V|Others], '$same_key'(More, K, Others, Rest) ; Vs = [], Rest = Pairs ).

% Association lists, as AA trees: t, or t(Key, Value, Level, Left, Right).

empty_assoc(t).
get_assoc(Key, t(K, V, _, Left, Right), Value) :-
    ( Key == K -> Value = V ; Key @< K -> get_assoc(Key, Left, Value) ; get_assoc(Key, Right, Value) ).
put_assoc(Key, t, Value, t(Key, Value, 1, t, t)).
put_assoc(Key, t(K, V, Level, Left, Right), Value, Tree) :-
    (   Key == K -> Grown = t(K, Value, Level, Left, Right)
    ;   Key @< K -> put_assoc(Key, Left, Value, New), Grown = t(K, V, Level, New, Right)
    ;   put_assoc(Key, Right, Value, New), Grown = t(K, V, Level, Left, New)
    ),
    '$skew'(Grown, Skewed), '$split'(Skewed, Tree).
'$skew'(t(K, V, N, t(J, U, N, A, B), C), t(J, U, N, A, t(K, V, N, B, C))) :- !.
'$skew'(Tree, Tree).
'$split'(t(K, V, N, A, t(J, U, N, B, C)), Tree) :- C = t(_, _, N, _, _), !, M is N + 1, Tree = t(J, U, M, t(K, V, N, A, B), C).
'$split'(Tree, Tree).
list_to_assoc(Pairs, Tree) :- foldl('$put_pair', Pairs, t, Tree).
'$put_pair'(K-V, Before, After) :- put_assoc(K, Before, V, After).
assoc_to_list(Tree, Pairs) :- '$in_order'(Tree, Pairs, []).
'$in_order'(t, Pairs, Pairs).
'$in_order'(t(K, V, _, Left, Right), Pairs, Tail) :- '$in_order'(Left, Pairs, [K-V|Middle]), '$in_order'(Right, Middle, Tail).
assoc_to_keys(Tree, Keys) :- assoc_to_list(Tree, Pairs), pairs_keys(Pairs, Keys).
assoc_to_values(Tree, Values) :- assoc_to_list(Tree, Pairs), pairs_values(Pairs, Values).
map_assoc(Goal, Tree, Mapped) :-
    assoc_to_keys(Tree, Keys), assoc_to_values(Tree, Values), maplist(Goal, Values, New),
    pairs_keys_values(Pairs, Keys, New), list_to_assoc(Pairs, Mapped).
del_assoc(Key, Tree, Value, Smaller) :-
    get_assoc(Key, Tree, Value), assoc_to_list(Tree, Pairs), exclude(==(Key-Value), Pairs, Rest), list_to_assoc(Rest, Smaller).
gen_assoc(Key, Tree, Value) :- assoc_to_list(Tree, Pairs), member(Key-Value, Pairs).

% Mapping

maplist(_, []).
maplist(G, [A|As]) :- call(G, A), maplist(G, As).
maplist(_, [], []).
maplist(G, [A|As], [B|Bs]) :- call(G, A, B), maplist(G, As, Bs).
maplist(_, [], [], []).
maplist(G, [A|As], [B|Bs], [C|Cs]) :- call(G, A, B, C), maplist(G, As, Bs, Cs).
maplist(_, [], [], [], []).
maplist(G, [A|As], [B|Bs], [C|Cs], [D|Ds]) :- call(G, A, B, C, D), maplist(G, As, Bs, Cs, Ds).

foldl(_, [], V, V).
foldl(G, [A|As], V0, V) :- call(G, A, V0, V1), foldl(G, As, V1, V).
foldl(_, [], [], V, V).
foldl(G, [A|As], [B|Bs], V0, V) :- call(G, A, B, V0, V1), foldl(G, As, Bs, V1, V).
foldl(_, [], [], [], V, V).
foldl(G, [A|As], [B|Bs], [C|Cs], V0, V) :- call(G, A, B, C, V0, V1), foldl(G, As, Bs, Cs, V1, V).
scanl(_, [], V, [V]).
scanl(G, [A|As], V0, [V0|Vs]) :- call(G, A, V0, V1), scanl(G, As, V1, Vs).

partition(_, [], [], []).
partition(G, [X|Xs], In, Out) :-
    ( call(G, X) -> In = [X|Ins], Out = Outs ; In = Ins, Out = [X|Outs] ), partition(G, Xs, Ins, Outs).
include(G, List, In) :- partition(G, List, In, _).
exclude(G, List, Out) :- partition(G, List, _, Out).
convlist(_, [], []).
convlist(G, [X|Xs], Converted) :- ( call(G, X, Y) -> Converted = [Y|Ys] ; Converted = Ys ), convlist(G, Xs, Ys).

% Lambdas. Each call works on a copy without constraints, in which only the variables of Free/ stay shared.

'>>'(Ps, Body) :- '$lambda'(Ps, Body, []).
'>>'(Ps, Body, A) :- '$lambda'(Ps, Body, [A]).
'>>'(Ps, Body, A, B) :- '$lambda'(Ps, Body, [A, B]).
'>>'(Ps, Body, A, B, C) :- '$lambda'(Ps, Body, [A, B, C]).
'>>'(Ps, Body, A, B, C, D) :- '$lambda'(Ps, Body, [A, B, C, D]).
'>>'(Ps, Body, A, B, C, D, E) :- '$lambda'(Ps, Body, [A, B, C, D, E]).
'>>'(Ps, Body, A, B, C, D, E, F) :- '$lambda'(Ps, Body, [A, B, C, D, E, F]).
'$lambda'(Head, Body, Arguments) :-
    copy_term_nat(Head-Body, Copy-Goal),
    ( nonvar(Head), Head = Free/_ -> Copy = Free/Parameters ; Parameters = Copy ),
    must_be(list, Parameters),
    '$bind'(Parameters, Arguments, Extra),
    ( Extra == [] -> call(Goal) ; apply(Goal, Extra) ).
'$bind'([], Extra, Extra).
'$bind'([P|Ps], Arguments, Extra) :-
    ( Arguments == [] -> domain_error(lambda_parameters, [P|Ps]) ; Arguments = [P|As], '$bind'(Ps, As, Extra) ).
