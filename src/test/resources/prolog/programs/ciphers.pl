% Caesar's cipher, run lengths and a Huffman code.
rotate(N, C, D) :-
    (   code_type(C, upper) -> D is 0'A + (C - 0'A + N) mod 26
    ;   code_type(C, lower) -> D is 0'a + (C - 0'a + N) mod 26
    ;   D = C
    ).

run_lengths(Text, Encoded) :-
    atom_chars(Text, Cs), clumped(Cs, Runs),
    with_output_to(atom(Encoded), forall(member(C-N, Runs), ( N > 1 -> format("~d~a", [N, C]) ; write(C) ))).

huffman([_-Tree], Tree) :- !.
huffman([A-X, B-Y|Rest], Tree) :- C is A + B, keysort([C-(X + Y)|Rest], Sorted), huffman(Sorted, Tree).

code(L + R, Char) --> !, ( "0", code(L, Char) | "1", code(R, Char) ).
code(Char, Char) --> [].

main :-
    maplist(rotate(13), `Hello, World!`, Secret), format("~s~n", [Secret]),
    run_lengths(wwwwbwwwbbbz, Short), writeq(Short), nl,
    atom_chars('abra cadabra', Cs),
    setof(N-C, aggregate(count, member(C, Cs), N), Weights), huffman(Weights, Tree),
    forall(phrase(code(Tree, Char), Bits), format("~q~t~5|~s~n", [Char, Bits])).
