% Breadth-first search of a 2 by 3 sliding puzzle, with a queue as a difference list.
:- use_module(library(rbtrees)).

slide([0,A,B,C,D,E], [A,0,B,C,D,E]).  slide([A,0,B,C,D,E], [A,B,0,C,D,E]).
slide([A,B,C,0,D,E], [A,B,C,D,0,E]).  slide([A,B,C,D,0,E], [A,B,C,D,E,0]).
slide([0,A,B,C,D,E], [C,A,B,0,D,E]).  slide([A,0,B,C,D,E], [A,D,B,C,0,E]).
slide([A,B,0,C,D,E], [A,B,E,C,D,0]).

explore(Queue-Tail, Seen, Seen) :- Queue == Tail, !.
explore([State|Queue]-Tail, Seen0, Seen) :-
    rb_lookup(State, Depth, Seen0),
    succ(Depth, Deeper),
    findall(Next, ( slide(State, Next) ; slide(Next, State) ), Nexts),
    foldl(enqueue(Deeper), Nexts, Tail-Seen0, NewTail-Seen1),
    explore(Queue-NewTail, Seen1, Seen).

enqueue(Depth, State, [State|Tail]-Seen0, Tail-Seen) :- rb_insert_new(Seen0, State, Depth, Seen), !.
enqueue(_, _, Same, Same).

main :-
    Goal = [1,2,3,4,5,0],
    list_to_rbtree([Goal-0], Start),
    explore([Goal|T]-T, Start, Seen),
    rb_size(Seen, N), format("~d positions~n", [N]),
    rb_visit(Seen, Pairs), transpose_pairs(Pairs, ByDepth), group_pairs_by_key(ByDepth, Groups),
    pairs_values(Groups, Levels), maplist(length, Levels, Sizes), writeln(Sizes),
    last(Groups, Hardest), writeln(Hardest).
