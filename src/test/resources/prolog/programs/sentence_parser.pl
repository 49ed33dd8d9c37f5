% Parses English sentences into trees and logical forms.
:- op(500, xfy, &).
:- op(600, xfy, ==>).

sentence(P) --> noun_phrase(N, X, Scope, P), verb_phrase(N, X, Scope).
noun_phrase(N, X, Scope, P) --> determiner(N, X, Range, Scope, P), noun(N, X, Noun), relative(N, X, Noun, Range).
noun_phrase(singular, X, P, P) --> [X], { memberchk(X, [ada, alan]) }.
verb_phrase(N, X, P) --> verb(N, X, Y, Act), noun_phrase(_, Y, Act, P).
verb_phrase(singular, X, thinks(X)) --> [thinks].
relative(N, X, P, P & Q) --> [that], verb_phrase(N, X, Q).
relative(_, _, P, P) --> [].
determiner(singular, X, R, S, all(X, R ==> S)) --> [every].
determiner(singular, X, R, S, exists(X, R & S)) --> [a].
noun(singular, X, P) --> [W], { member(W, [player, puzzle]), P =.. [W, X] }.
verb(singular, X, Y, solves(X, Y)) --> [solves].

understand(Text) :-
    string_lower(Text, Lower), split_string(Lower, " ", ".", Parts), maplist([S, A]>>atom_string(A, S), Parts, Words),
    (   phrase(sentence(Form), Words)
    ->  numbervars(Form, 23, _), write_term(Form, [numbervars(true), spacing(next_argument)]), nl
    ;   writeln('?')
    ).

main :-
    maplist(understand, ["Ada thinks.", "Every player that thinks solves a puzzle.", "Puzzle a solves."]),
    length(Ws, 4), aggregate_all(count, phrase(sentence(_), Ws), N), format("~d sentences of four words~n", N).
