% Lists, and lists as unordered sets. A name with $ before it has the cases that ListShortcuts does not do in Java.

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
'$memberchk'([Y|Ys], X) :- ( X = Y -> true ; memberchk(X, Ys) ).
'$holds'([Y|Ys], X) :- ( X == Y -> true ; '$holds'(Ys, X) ).

append(Lists, All) :- must_be(list, Lists), '$concatenate'(Lists, All).
'$concatenate'([], []).
'$concatenate'([List|Lists], All) :- append(List, Rest, All), '$concatenate'(Lists, Rest).
prefix([], _).
prefix([X|Front], [X|List]) :- prefix(Front, List).
select(X, [First|Others], Rest) :- '$select'(Others, First, X, Rest).
'$select'(Rest, X, X, Rest).
'$select'([Next|Others], Kept, X, [Kept|Rest]) :- '$select'(Others, Next, X, Rest).
selectchk(X, List, Rest) :- select(X, List, Others), !, Rest = Others.
select(X, [Z|Xs], Y, Replaced) :- ( Z = X, Replaced = [Y|Xs] ; Replaced = [Z|Ys], select(X, Xs, Y, Ys) ).
selectchk(X, List, Y, Replaced) :- select(X, List, Y, Replaced), !.
nextto(X, Y, [First|Rest]) :- ( First = X, Rest = [Y|_] ; nextto(X, Y, Rest) ).
'$last'([X|Xs], Last) :- '$last'(Xs, X, Last).
'$last'([], X, X).
'$last'([X|Xs], _, Last) :- '$last'(Xs, X, Last).
same_length(Xs, Ys) :- ( var(Xs) -> '$same_length'(Ys, Xs) ; '$same_length'(Xs, Ys) ).
'$same_length'([], []).
'$same_length'([_|Xs], [_|Ys]) :- '$same_length'(Xs, Ys).
proper_length(List, N) :- is_list(List), length(List, N).
'$reverse'(List, Reversed) :- same_length(List, Reversed), '$reverse'(List, [], Reversed).
'$reverse'([], Done, Done).
'$reverse'([X|Xs], Done, Reversed) :- '$reverse'(Xs, [X|Done], Reversed).
permutation(List, Shuffled) :-
    must_be(list_or_partial_list, List), must_be(list_or_partial_list, Shuffled),
    same_length(List, Shuffled), '$permute'(Shuffled, List).
'$permute'([], []).
'$permute'([X|Xs], [First|Others]) :- '$select'(Others, First, X, Rest), '$permute'(Xs, Rest).

% What follows the items that a list starts with: [] for a proper list.
'$list_end'(List, End) :- ( nonvar(List), List = [_|Rest] -> '$list_end'(Rest, End) ; End = List ).

'$take_nth'(Type, Base, Index, List, Item, Rest) :-
    ( var(Index) -> true ; must_be(Type, Index) ), '$take_from'(List, Base, Index, Item, Rest).
'$take_from'([X|Xs], Here, Index, Item, Rest) :-
    (   Index == Here -> Item = X, Rest = Xs
    ;   Index = Here, Item = X, Rest = Xs
    ;   Rest = [X|Others], Next is Here + 1, '$take_from'(Xs, Next, Index, Item, Others)
    ).

'$numlist'(Low, High, List) :- must_be(integer, Low), must_be(integer, High), Low =< High, '$numbers_up_to'(Low, High, List).
'$numbers_up_to'(Low, High, [Low|Rest]) :- ( Low =:= High -> Rest = [] ; Next is Low + 1, '$numbers_up_to'(Next, High, Rest) ).
'$sum_list'(List, Sum) :- '$sum'(List, 0, Sum).
'$sum'([], Sum, Sum).
'$sum'([X|Xs], Before, Sum) :- After is Before + X, '$sum'(Xs, After, Sum).
sumlist(List, Sum) :- sum_list(List, Sum).
'$max_list'([X|Xs], Max) :- '$largest'(Xs, X, Max).
'$min_list'([X|Xs], Min) :- '$smallest'(Xs, X, Min).
'$largest'([], Max, Max).
'$largest'([X|Xs], Before, Max) :- After is max(X, Before), '$largest'(Xs, After, Max).
'$smallest'([], Min, Min).
'$smallest'([X|Xs], Before, Min) :- After is min(X, Before), '$smallest'(Xs, After, Min).

max_member(Max, [X|Xs]) :- '$greatest'(Xs, X, Best), Max = Best.
min_member(Min, [X|Xs]) :- '$least'(Xs, X, Best), Min = Best.
'$greatest'([], Best, Best).
'$greatest'([X|Xs], Before, Best) :- ( X @> Before -> '$greatest'(Xs, X, Best) ; '$greatest'(Xs, Before, Best) ).
'$least'([], Best, Best).
'$least'([X|Xs], Before, Best) :- ( X @< Before -> '$least'(Xs, X, Best) ; '$least'(Xs, Before, Best) ).
max_member(AtMost, Max, [X|Xs]) :- foldl('$keep_greater'(AtMost), Xs, X, Best), Max = Best.
min_member(AtMost, Min, [X|Xs]) :- foldl('$keep_lesser'(AtMost), Xs, X, Best), Min = Best.
'$keep_greater'(AtMost, X, Before, Best) :- ( call(AtMost, X, Before) -> Best = Before ; Best = X ).
'$keep_lesser'(AtMost, X, Before, Best) :- ( call(AtMost, Before, X) -> Best = Before ; Best = X ).

delete([], _, []).
delete([X|Xs], Unwanted, Kept) :- ( X \= Unwanted -> Kept = [X|Rest] ; Kept = Rest ), delete(Xs, Unwanted, Rest).
clumped([], []).
clumped([X|Xs], [X-Count|Runs]) :- '$run'(Xs, X, 1, Count, Rest), clumped(Rest, Runs).
'$run'(List, X, Before, Count, Rest) :-
    ( List = [Y|Ys], X == Y -> After is Before + 1, '$run'(Ys, X, After, Count, Rest) ; Count = Before, Rest = List ).

% A merge sort. Of two items that the order calls equal, the first is kept.
predsort(Order, List, Sorted) :- must_be(list, List), length(List, N), '$sort_first'(N, Order, List, _, Result), Sorted = Result.
'$sort_first'(N, Order, List, Rest, Sorted) :-
    (   N > 2
    ->  Half is N // 2, Others is N - Half,
        '$sort_first'(Half, Order, List, Back, Xs), '$sort_first'(Others, Order, Back, Rest, Ys), '$merge'(Xs, Ys, Order, Sorted)
    ;   N =:= 2 -> List = [X, Y|Rest], call(Order, Outcome, X, Y), '$merge_step'(Outcome, X, [], Y, [], Order, Sorted)
    ;   length(Sorted, N), append(Sorted, Rest, List)
    ).
'$merge'([], Right, _, Right).
'$merge'([X|Xs], Right, Order, Merged) :-
    (   Right = [Y|Ys] -> ( call(Order, Outcome, X, Y) -> '$merge_step'(Outcome, X, Xs, Y, Ys, Order, Merged) )
    ;   Merged = [X|Xs]
    ).
'$merge_step'(<, X, Xs, Y, Ys, Order, [X|Rest]) :- '$merge'(Xs, [Y|Ys], Order, Rest).
'$merge_step'(=, X, Xs, _, Ys, Order, [X|Rest]) :- '$merge'(Xs, Ys, Order, Rest).
'$merge_step'(>, X, Xs, Y, Ys, Order, [Y|Rest]) :- '$merge'([X|Xs], Ys, Order, Rest).

% Sets

list_to_set(List, Set) :-
    must_be(list, List), foldl('$numbered', List, Numbered, 0, _),
    sort(1, @<, Numbered, Firsts), sort(2, @<, Firsts, InOrder), pairs_keys(InOrder, Set).
'$numbered'(X, X-N, N, Next) :- Next is N + 1.
is_set(List) :- is_list(List), sort(List, Set), same_length(List, Set).
subtract([], _, []).
subtract([X|Xs], Unwanted, Kept) :- ( memberchk(X, Unwanted) -> Kept = Rest ; Kept = [X|Rest] ), subtract(Xs, Unwanted, Rest).
intersection([], _, []).
intersection([X|Xs], Ys, Both) :- ( memberchk(X, Ys) -> Both = [X|Rest] ; Both = Rest ), intersection(Xs, Ys, Rest).
union(Xs, Ys, All) :- subtract(Xs, Ys, Only), append(Only, Ys, All).
subset([], _).
subset([X|Xs], Ys) :- memberchk(X, Ys), subset(Xs, Ys).
