% Sums of words, where each letter is a digit.
:- use_module(library(clpfd)).
:- use_module('modules/puzzle_utils').

puzzle([send, more], money).
puzzle([to, go], out).
puzzle([base, ball], games).

solve(Words, Result, Numbers, Total) :-
    maplist(atom_chars, [Result|Words], Letters),
    append(Letters, All),
    sort(All, Distinct),
    pairs_keys_values(Map, Distinct, Digits),
    Digits ins 0..9,
    all_distinct(Digits),
    maplist(step(Map), Letters, [Total|Numbers]),
    sum(Numbers, #=, Total),
    labeling([ff], Digits).

step(Map, Letters, Number) :-
    maplist({Map}/[L, D]>>memberchk(L-D, Map), Letters, [First|Rest]),
    First #\= 0,
    to_number([First|Rest], Number).

main :-
    forall(( puzzle(Ws, R), solve(Ws, R, Ns, T) ),
           ( atomic_list_concat(Ws, ' + ', Left), upcase_atom(Left, Upper),
             format("~w = ~w~30|~w = ~D~n", [Upper, R, Ns, T]) )).
