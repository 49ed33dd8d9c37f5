% Random numbers and choices.

set_random(Option) :- ( Option = seed(Seed), integer(Seed) -> '$seed'(Seed) ; true ).
random(X) :- X is random_float.
random(Low, Limit, X) :-
    must_be(number, Low), must_be(number, Limit),
    ( integer(Low), integer(Limit) -> X is Low + random(Limit - Low) ; X is Low + (Limit - Low) * random_float ).
random_between(Low, High, X) :- must_be(integer, Low), must_be(integer, High), Low =< High, X is Low + random(High - Low + 1).
maybe :- maybe(1, 2).
maybe(Chance) :- must_be(between(0.0, 1.0), Chance), Chance > random_float.
maybe(Times, OutOf) :- must_be(nonneg, Times), must_be(nonneg, OutOf), Times > random(OutOf).

random_member(X, List) :- must_be(list, List), length(List, N), random_between(1, N, I), nth1(I, List, X).
random_select(X, List, Rest) :-
    ( is_list(Rest) -> length([X|Rest], N) ; must_be(list, List), length(List, N) ),
    random_between(1, N, I), nth1(I, List, X, Rest).
random_permutation(Xs, Ys) :- ( is_list(Ys), \+ is_list(Xs) -> '$shuffle'(Ys, Xs) ; must_be(list, Xs), '$shuffle'(Xs, Ys) ).
'$shuffle'(List, Shuffled) :- map_list_to_pairs('$random_key', List, Keyed), keysort(Keyed, Sorted), pairs_values(Sorted, Shuffled).
'$random_key'(_, Key) :- random(Key).
random_perm2(A, B, X, Y) :- ( maybe -> X-Y = A-B ; X-Y = B-A ).
random_subseq(List, Chosen, Others) :- partition('$by_chance'(1, 2), List, Chosen, Others).
'$by_chance'(Times, OutOf, _) :- maybe(Times, OutOf).
random_numlist(Chance, Low, High, List) :- ( numlist(Low, High, All) -> include('$by_chance'(Chance), All, List) ; List = [] ).
'$by_chance'(Chance, _) :- maybe(Chance).

randseq(Count, High, Numbers) :- randset(Count, High, Set), '$shuffle'(Set, Numbers).

% Few numbers are drawn until enough differ. For many, each candidate is taken with the chance that is left to it.
randset(Count, High, Set) :-
    must_be(nonneg, Count), Count =< High,
    ( Count < High // 7 -> '$draw'(Count, High, [], Set) ; '$sample'(Count, High, [], Set) ).
'$draw'(Count, High, Drawn, Set) :-
    length(Drawn, Have), Missing is Count - Have, length(New, Missing), maplist('$draw_one'(High), New),
    ( New == [] -> Set = Drawn ; append(New, Drawn, All), sort(All, More), '$draw'(Count, High, More, Set) ).
'$draw_one'(High, X) :- random_between(1, High, X).
'$sample'(Count, Candidate, Taken, Set) :-
    Next is Candidate - 1,
    (   Count =:= 0 -> Set = Taken
    ;   maybe(Count, Candidate) -> Left is Count - 1, '$sample'(Left, Next, [Candidate|Taken], Set)
    ;   '$sample'(Count, Next, Taken, Set)
    ).
