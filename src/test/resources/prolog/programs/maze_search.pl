% The cheapest way through a grid of digits, by A* with a heap.
:- use_module(library(heaps)).
:- use_module(library(assoc)).

grid(["1163751", "1381373", "2136511", "3694931", "7463417", "1319128", "1359912"]).

cells(Cells) :-
    grid(Lines),
    findall(R/C-Risk, ( nth0(R, Lines, Line), sub_string(Line, C, 1, _, S), number_string(Risk, S) ), Pairs),
    list_to_assoc(Pairs, Cells).

search(Open, Cells, Cost, Path) :-
    get_from_heap(Open, _, node(G, [At|Back]), Rest),
    (   At == 6/6 -> Cost = G, reverse([At|Back], Path)
    ;   del_assoc(At, Cells, _, Unseen)
    ->  findall(Next-Risk, ( beside(At, Next), get_assoc(Next, Unseen, Risk) ), Steps),
        foldl(push(G, [At|Back]), Steps, Rest, More),
        search(More, Unseen, Cost, Path)
    ;   search(Rest, Cells, Cost, Path)
    ).

beside(R/C, R1/C1) :- member(DR-DC, [0-1, 1-0, 0- -1, -1-0]), R1 is R + DR, C1 is C + DC.

push(G0, Path, R/C-Risk, Before, After) :-
    G is G0 + Risk, F is G + 12 - R - C,
    add_to_heap(Before, F, node(G, [R/C|Path]), After).

main :-
    cells(Cells), singleton_heap(Open, 0, node(0, [0/0])),
    search(Open, Cells, Cost, Path),
    format("cost ~w~n~w~n", [Cost, Path]).
