% Levenshtein distance and the longest common subsequence, by tabling.
:- table distance(_, _, min), common/3.

distance([], Ys, D) :- length(Ys, D).
distance(Xs, [], D) :- length(Xs, D).
distance([X|Xs], [Y|Ys], D) :- distance(Xs, Ys, E), ( X == Y -> D = E ; D is E + 1 ).
distance([_|Xs], Ys, D) :- distance(Xs, Ys, E), D is E + 1.
distance(Xs, [_|Ys], D) :- distance(Xs, Ys, E), D is E + 1.

common([], _, []) :- !.
common(_, [], []) :- !.
common([X|Xs], [X|Ys], [X|Zs]) :- !, common(Xs, Ys, Zs).
common([X|Xs], [Y|Ys], Zs) :-
    common(Xs, [Y|Ys], A), common([X|Xs], Ys, B),
    length(A, M), length(B, N),
    ( M >= N -> Zs = A ; Zs = B ).

main :-
    forall(member(A-B, [kitten-sitting, intention-execution, pencilmark-bookmarks]),
           (   atom_chars(A, As), atom_chars(B, Bs),
               distance(As, Bs, D), common(As, Bs, Cs), string_chars(S, Cs),
               format("~w to ~w: ~d edits, ~q in common~n", [A, B, D, S])
           )).
