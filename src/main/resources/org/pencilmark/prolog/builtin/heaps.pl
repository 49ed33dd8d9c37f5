% Priority queues, as pairing heaps: heap(Tree, Size), where a tree is nil or t(Key, Priority, Subtrees).
% Keys of equal priority come out in SWI-Prolog's order, since a search's first answer depends on it.

empty_heap(heap(nil, 0)).
singleton_heap(heap(t(Key, Priority, []), 1), Priority, Key).
heap_size(heap(_, Size), Size).
add_to_heap(heap(Tree, Size), Priority, Key, heap(New, Larger)) :- Larger is Size + 1, '$link_trees'(Tree, t(Key, Priority, []), New).
merge_heaps(heap(A, SizeA), heap(B, SizeB), heap(Tree, Size)) :- Size is SizeA + SizeB, '$link_trees'(A, B, Tree).
get_from_heap(heap(t(Key, Priority, Subtrees), Size), Priority, Key, heap(Tree, Smaller)) :-
    Smaller is Size - 1, '$link_subtrees'(Subtrees, Tree).
min_of_heap(heap(t(Key, Priority, _), _), Priority, Key).
min_of_heap(Heap, Priority, Key, SecondPriority, SecondKey) :-
    get_from_heap(Heap, Priority, Key, Rest), min_of_heap(Rest, SecondPriority, SecondKey).

delete_from_heap(Heap, Priority, Key, Smaller) :-
    '$take_until'(Heap, Priority-Key, [], Passed, Rest), foldl('$add_pair', Passed, Rest, Smaller).
'$take_until'(Heap, Wanted, Before, Passed, Rest) :-
    get_from_heap(Heap, Priority, Key, Others),
    ( Wanted = Priority-Key -> Passed = Before, Rest = Others ; '$take_until'(Others, Wanted, [Priority-Key|Before], Passed, Rest) ).

list_to_heap(Pairs, Heap) :- foldl('$add_pair', Pairs, heap(nil, 0), Heap).
'$add_pair'(Priority-Key, Heap, Larger) :- add_to_heap(Heap, Priority, Key, Larger).
heap_to_list(Heap, Pairs) :-
    ( get_from_heap(Heap, Priority, Key, Rest) -> Pairs = [Priority-Key|Later], heap_to_list(Rest, Later) ; Pairs = [] ).

is_heap(Heap) :- nonvar(Heap), Heap = heap(Tree, Size), integer(Size), ( Tree == nil -> Size =:= 0 ; Size > 0, '$heap_ordered'(Tree) ).
'$heap_ordered'(Tree) :-
    nonvar(Tree), Tree = t(_, Priority, Subtrees), is_list(Subtrees),
    \+ ( member(Below, Subtrees), \+ ( '$heap_ordered'(Below), arg(2, Below, Later), Priority @=< Later ) ).
