% Directed graphs, as sorted lists of Vertex-Neighbours, where the neighbours are an ordered set.

vertices_edges_to_ugraph(Vertices, Edges, Graph) :-
    pairs_keys_values(Edges, Starts, Ends), append([Vertices, Starts, Ends], Named), sort(Named, All),
    sort(Edges, Sorted), foldl('$with_neighbours', All, Graph, Sorted, _).
'$with_neighbours'(Vertex, Vertex-Neighbours, Edges, Later) :- '$same_key'(Edges, Vertex, Neighbours, Later).

vertices(Graph, Vertices) :- pairs_keys(Graph, Vertices).
edges(Graph, Edges) :- foldl('$edges_from', Graph, Edges, []).
'$edges_from'(Vertex-Neighbours, Edges, Rest) :- foldl('$edge'(Vertex), Neighbours, Edges, Rest).
'$edge'(Start, End, [Start-End|Edges], Edges).
neighbours(Vertex, Graph, Neighbours) :- member(V-Found, Graph), V == Vertex, !, Neighbours = Found.
neighbors(Vertex, Graph, Neighbours) :- neighbours(Vertex, Graph, Neighbours).

add_vertices(Graph, Vertices, New) :- vertices_edges_to_ugraph(Vertices, [], Added), ugraph_union(Graph, Added, New).
add_edges(Graph, Edges, New) :- vertices_edges_to_ugraph([], Edges, Added), ugraph_union(Graph, Added, New).
ugraph_union(A, B, Union) :-
    append(A, B, Both), keysort(Both, Sorted), group_pairs_by_key(Sorted, Groups), maplist('$united', Groups, Union).
'$united'(Vertex-Sets, Vertex-Neighbours) :- ord_union(Sets, Neighbours).
del_vertices(Graph, Vertices, New) :- sort(Vertices, Unwanted), convlist('$without'(Unwanted), Graph, New).
'$without'(Unwanted, Vertex-Before, Vertex-After) :- \+ ord_memberchk(Vertex, Unwanted), ord_subtract(Before, Unwanted, After).
del_edges(Graph, Edges, New) :-
    vertices(Graph, Vertices), edges(Graph, All), sort(Edges, Unwanted), ord_subtract(All, Unwanted, Kept),
    vertices_edges_to_ugraph(Vertices, Kept, New).

transpose_ugraph(Graph, Transposed) :-
    vertices(Graph, Vertices), edges(Graph, Edges), transpose_pairs(Edges, Back), vertices_edges_to_ugraph(Vertices, Back, Transposed).
complement(Graph, Complement) :- vertices(Graph, Vertices), maplist('$strangers'(Vertices), Graph, Complement).
'$strangers'(All, Vertex-Neighbours, Vertex-Others) :- ord_subtract(All, Neighbours, Rest), ord_del_element(Rest, Vertex, Others).
compose(First, Second, Composed) :-
    vertices(Second, Vertices), add_vertices(First, Vertices, Whole), list_to_assoc(Second, Index),
    maplist('$step_further'(Index), Whole, Composed).
'$step_further'(Index, Vertex-Neighbours, Vertex-Next) :- convlist('$next_to'(Index), Neighbours, Sets), ord_union(Sets, Next).
'$next_to'(Index, Vertex, Neighbours) :- get_assoc(Vertex, Index, Neighbours).

% The new vertex comes before all others in the standard order.
connect_ugraph([], 0, []).
connect_ugraph([First-Neighbours|Others], Start, [Start-Vertices, First-Neighbours|Others]) :-
    must_be(nonvar, First), ( number(First) -> Start is First - 1 ; Start = 0 ), vertices([First-Neighbours|Others], Vertices).

reachable(Vertex, Graph, Vertices) :- list_to_assoc(Graph, Index), '$reached'(Index, [Vertex], Vertices).
transitive_closure(Graph, Closure) :- list_to_assoc(Graph, Index), maplist('$closed'(Index), Graph, Closure).
'$closed'(Index, Vertex-Neighbours, Vertex-Reached) :- '$reached'(Index, Neighbours, Reached).
'$reached'(Index, Starts, Vertices) :- foldl('$visit'(Index), Starts, t, Seen), assoc_to_keys(Seen, Vertices).
'$visit'(Index, Vertex, Before, Seen) :-
    (   get_assoc(Vertex, Before, _) -> Seen = Before
    ;   put_assoc(Vertex, Before, true, Marked), get_assoc(Vertex, Index, Next), foldl('$visit'(Index), Next, Marked, Seen)
    ).

% Kahn's algorithm, with a stack of the vertices that wait for no other. It fails if there is a cycle.
top_sort(Graph, Sorted) :-
    list_to_assoc(Graph, Index), transpose_ugraph(Graph, Back), maplist('$degree', Back, Degrees),
    convlist('$unblocked', Degrees, Ready), list_to_assoc(Degrees, Waiting),
    '$in_turn'(Ready, Index, Waiting, Order), same_length(Graph, Order), Sorted = Order.
top_sort(Graph, Tail, Sorted) :- top_sort(Graph, Order), append(Order, Tail, Sorted).
'$degree'(Vertex-Neighbours, Vertex-Degree) :- length(Neighbours, Degree).
'$unblocked'(Vertex-0, Vertex).
'$in_turn'([], _, _, []).
'$in_turn'([Vertex|Stack], Index, Before, [Vertex|Order]) :-
    get_assoc(Vertex, Index, Next), foldl('$release', Next, Stack-Before, Ready-Waiting), '$in_turn'(Ready, Index, Waiting, Order).
'$release'(Vertex, Stack-Before, Ready-Waiting) :-
    get_assoc(Vertex, Before, Degree, Waiting, Left), Left is Degree - 1, ( Left =:= 0 -> Ready = [Vertex|Stack] ; Ready = Stack ).
