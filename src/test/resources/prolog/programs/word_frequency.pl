% Counts the words of a text and finds its anagrams.
text("The stone notes were set on the table. The tones, the onset: a bleat!\nWere the notes true?").

words(Words) :-
    text(Text), string_lower(Text, Lower),
    split_string(Lower, " \n", ".,:!?", Parts),
    exclude(==(""), Parts, Words).

by_count(Order, W1-N1, W2-N2) :- compare(Order, N2-W1, N1-W2).

letters(Word, Key) :- string_chars(Word, Cs), msort(Cs, Sorted), atomic_list_concat(Sorted, Key).

capital(Word, Capital) :-
    sub_string(Word, 0, 1, _, First), sub_string(Word, 1, _, 0, Rest),
    string_upper(First, Upper), string_concat(Upper, Rest, Capital).

main :-
    words(Words), length(Words, Total),
    msort(Words, Sorted), clumped(Sorted, Counts), predsort(by_count, Counts, Ranked),
    format("~`-t~24|~n"),
    forall(limit(4, member(W-N, Ranked)),
           ( capital(W, C), Share is 100 * N / Total, format("~s~t~10|~t~d~4+~t~2f%~10+~n", [C, N, Share]) )),
    sort(Words, Distinct), map_list_to_pairs(letters, Distinct, Keyed), keysort(Keyed, ByKey), group_pairs_by_key(ByKey, Groups),
    forall(member(_-[A, B|Cs], Groups), ( print([A, B|Cs]), nl )).
