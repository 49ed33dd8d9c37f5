% Reads JSON and writes it indented.
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

value(V) --> blanks, bare(V), blanks.
bare(object(Ms)) --> sequence(`{`, field, `,`, `}`, Ms).
bare(Items) --> sequence(`[`, value, `,`, `]`, Items).
bare(S) --> text(S).
bare(N) --> number(N).
bare(Word) --> { member(Word, [true, false, null]) }, atom(Word).

field(Key-V) --> blanks, text(S), blanks, ":", value(V), { atom_string(Key, S) }.

text(S) --> "\"", characters(Cs), "\"", !, { string_codes(S, Cs) }.
characters([C|Cs]) --> "\\", !, escape(C), characters(Cs).
characters([C|Cs]) --> [C], { C \== 0'" }, !, characters(Cs).
characters([]) --> [].
escape(0'\n) --> "n", !.
escape(C) --> [C].

show(Indent, object(Ms)) :- !,
    Deeper is Indent + 2,
    forall(member(K-V, Ms), ( nl, tab(Indent), format("~a: ", K), show(Deeper, V) )).
show(_, V) :- writeq(V).

main :-
    phrase(value(V), `{"name": "A \\"grid\\"\\n", "size": [9, 9.5, -1e2], "Rules": {"x": true, "y": [], "z": null}}`),
    print(V), show(0, V), nl.
