% Random numbers and choices.

set_random(Option) :- ( Option = seed(Seed), integer(Seed) -> '$seed'(Seed) ; true ).
random(X) :- X is random_float.
random_between(Low, High, X) :- Low =< High, X is Low + random(High - Low + 1).
random_member(X, List) :- length(List, N), random_between(1, N, I), nth1(I, List, X).
random_permutation(List, Shuffled) :- map_list_to_pairs('$random_key', List, Keyed), keysort(Keyed, Sorted), pairs_values(Sorted, Shuffled).
'$random_key'(_, Key) :- random(Key).
maybe :- random(X), X < 0.5.
randseq(Count, High, Numbers) :- numlist(1, High, All), random_permutation(All, Shuffled), length(Numbers, Count), append(Numbers, _, Shuffled).
