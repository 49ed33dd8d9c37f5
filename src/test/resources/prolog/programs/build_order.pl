% The order in which to build packages, and what each change affects.
:- use_module(library(ugraphs)).

needs(app, [gui, net]).
needs(gui, [fonts, core]).
needs(net, [crypto, core]).
needs(crypto, [maths]).
needs(fonts, [maths]).
needs(docs, []).

graph(Graph) :-
    findall(P, needs(P, _), Packages),
    findall(D-P, ( needs(P, Ds), member(D, Ds) ), Edges),
    vertices_edges_to_ugraph(Packages, Edges, Graph).

main :-
    graph(G),
    top_sort(G, Order), writeln(Order),
    transitive_closure(G, Closure),
    forall(( member(P-Affected, Closure), Affected \== [] ), format("~w~t~8|~w~n", [P, Affected])),
    add_edges(G, [app-maths], Cyclic),
    ( top_sort(Cyclic, _) -> true ; reachable(app, Cyclic, Loop), format("cycle among ~w~n", [Loop]) ).
