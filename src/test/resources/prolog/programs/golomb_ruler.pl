% The shortest ruler on which all distances between marks differ.
:- use_module(library(clpfd)).
:- use_module(modules/puzzle_utils, [triangular/2, for_each_pair/2]).

ruler(N, Marks) :-
    length(Marks, N),
    Longest is N * N,
    Marks ins 0..Longest,
    Marks = [0|_],
    for_each_pair(#<, Marks),
    phrase(distances(Marks), Ds),
    all_different(Ds),
    last(Marks, Length),
    Gaps is N - 1,
    triangular(Gaps, Least),
    Length #>= Least,
    once(labeling([min(Length)], Marks)).

distances([]) --> [].
distances([M|Ms]) --> row(Ms, M), distances(Ms).

row([], _) --> [].
row([X|Xs], M) --> { D #= X - M }, [D], row(Xs, M).

main :- forall(between(2, 5, N), ( ruler(N, Marks), format("~w marks: ~w~n", [N, Marks]) )).
