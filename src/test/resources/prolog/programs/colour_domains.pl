% Domains of atoms as attributed variables, used to colour a map.
:- module(colours, [main/0]).
:- use_module(library(ordsets)).

domain(Values, X) :- list_to_ord_set(Values, Set), put_attr(Y, colours, Set), X = Y.

attr_unify_hook(Set, Other) :-
    (   get_attr(Other, colours, Theirs)
    ->  ord_intersection(Set, Theirs, Both),
        ( Both = [Only] -> Other = Only ; Both \== [], put_attr(Other, colours, Both) )
    ;   var(Other) -> put_attr(Other, colours, Set)
    ;   ord_memberchk(Other, Set)
    ).

attribute_goals(X) --> { get_attr(X, colours, Set) }, [domain(Set, X)].

choose(X) :- ( get_attr(X, colours, Set) -> member(X, Set) ; true ).

main :-
    domain([red, green, blue], X), domain([green, blue, pink], Y), X = Y,
    copy_term(X, v, Goals), print(Goals), nl,
    domain([blue, black], X), print(Y), nl,
    Map = [A, B, C, D], maplist(domain([red, green, blue]), Map),
    maplist(dif, [A, A, B, B, C], [B, C, C, D, D]),
    findall(Map, maplist(choose, Map), All), length(All, N), All = [First|_],
    format("~d colourings, such as ~w~n", [N, First]).
