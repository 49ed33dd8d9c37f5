% The vertices 1 to N of a graph take the colours 1 to K, so that the two ends of each edge differ.
%
% ?- model(colouring(4, [1-2, 2-3, 3-1, 3-4], 3), Colours), labeling([ffc], Colours).

:- use_module(library(clpfd)).

model(colouring(N, Edges, K), Colours) :-
    length(Colours, N),
    Colours ins 1..K,
    Vertices =.. [vertices|Colours],
    maplist(ends_differ(Vertices), Edges).

ends_differ(Vertices, From-To) :-
    arg(From, Vertices, One),
    arg(To, Vertices, Other),
    One #\= Other.
