% The predicates that map a goal over lists. Their loops take the list first, so that its end leaves no choice point.

maplist(G, As) :- '$map'(As, G).
'$map'([], _).
'$map'([A|As], G) :- call(G, A), '$map'(As, G).
maplist(G, As, Bs) :- '$map'(As, Bs, G).
'$map'([], [], _).
'$map'([A|As], [B|Bs], G) :- call(G, A, B), '$map'(As, Bs, G).
maplist(G, As, Bs, Cs) :- '$map'(As, Bs, Cs, G).
'$map'([], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], G) :- call(G, A, B, C), '$map'(As, Bs, Cs, G).
maplist(G, As, Bs, Cs, Ds) :- '$map'(As, Bs, Cs, Ds, G).
'$map'([], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], G) :- call(G, A, B, C, D), '$map'(As, Bs, Cs, Ds, G).
maplist(G, As, Bs, Cs, Ds, Es) :- '$map'(As, Bs, Cs, Ds, Es, G).
'$map'([], [], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], G) :-
    call(G, A, B, C, D, E), '$map'(As, Bs, Cs, Ds, Es, G).
maplist(G, As, Bs, Cs, Ds, Es, Fs) :- '$map'(As, Bs, Cs, Ds, Es, Fs, G).
'$map'([], [], [], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], [F|Fs], G) :-
    call(G, A, B, C, D, E, F), '$map'(As, Bs, Cs, Ds, Es, Fs, G).

foldl(G, As, V0, V) :- '$fold'(As, G, V0, V).
'$fold'([], _, V, V).
'$fold'([A|As], G, V0, V) :- call(G, A, V0, V1), '$fold'(As, G, V1, V).
foldl(G, As, Bs, V0, V) :- '$fold'(As, Bs, G, V0, V).
'$fold'([], [], _, V, V).
'$fold'([A|As], [B|Bs], G, V0, V) :- call(G, A, B, V0, V1), '$fold'(As, Bs, G, V1, V).
foldl(G, As, Bs, Cs, V0, V) :- '$fold'(As, Bs, Cs, G, V0, V).
'$fold'([], [], [], _, V, V).
'$fold'([A|As], [B|Bs], [C|Cs], G, V0, V) :- call(G, A, B, C, V0, V1), '$fold'(As, Bs, Cs, G, V1, V).
foldl(G, As, Bs, Cs, Ds, V0, V) :- '$fold'(As, Bs, Cs, Ds, G, V0, V).
'$fold'([], [], [], [], _, V, V).
'$fold'([A|As], [B|Bs], [C|Cs], [D|Ds], G, V0, V) :-
    call(G, A, B, C, D, V0, V1), '$fold'(As, Bs, Cs, Ds, G, V1, V).

% A scan is a fold whose state is the last value and the open end of the list of values.
scanl(G, As, V0, [V0|Vs]) :- '$fold'(As, '$scan'(G), V0-Vs, _-[]).
scanl(G, As, Bs, V0, [V0|Vs]) :- '$fold'(As, Bs, '$scan'(G), V0-Vs, _-[]).
scanl(G, As, Bs, Cs, V0, [V0|Vs]) :- '$fold'(As, Bs, Cs, '$scan'(G), V0-Vs, _-[]).
scanl(G, As, Bs, Cs, Ds, V0, [V0|Vs]) :- '$fold'(As, Bs, Cs, Ds, '$scan'(G), V0-Vs, _-[]).
'$scan'(G, A, V0-[V|Vs], V-Vs) :- call(G, A, V0, V).
'$scan'(G, A, B, V0-[V|Vs], V-Vs) :- call(G, A, B, V0, V).
'$scan'(G, A, B, C, V0-[V|Vs], V-Vs) :- call(G, A, B, C, V0, V).
'$scan'(G, A, B, C, D, V0-[V|Vs], V-Vs) :- call(G, A, B, C, D, V0, V).

include(G, List, In) :- '$partition'(List, G, In, _).
exclude(G, List, Out) :- '$partition'(List, G, _, Out).
partition(G, List, In, Out) :- '$partition'(List, G, In, Out).
'$partition'([], _, [], []).
'$partition'([X|Xs], G, In, Out) :-
    ( call(G, X) -> In = [X|Ins], Out = Outs ; In = Ins, Out = [X|Outs] ), '$partition'(Xs, G, Ins, Outs).
partition(G, List, Less, Equal, Greater) :- '$fold'(List, '$place'(G), Less/Equal/Greater, []/[]/[]).
'$place'(G, X, Ends, NewEnds) :- call(G, X, Order), must_be(oneof([<, =, >]), Order), '$place_by'(Order, X, Ends, NewEnds).
'$place_by'(<, X, [X|Less]/Equal/Greater, Less/Equal/Greater).
'$place_by'(=, X, Less/[X|Equal]/Greater, Less/Equal/Greater).
'$place_by'(>, X, Less/Equal/[X|Greater], Less/Equal/Greater).
convlist(G, List, Converted) :- '$fold'(List, '$convert'(G), Converted, []).
'$convert'(G, X, Converted, Rest) :- ( call(G, X, Y) -> Converted = [Y|Rest] ; Converted = Rest ).
