% Games of coloured cubes, parsed as a puzzle's input is.
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

input("Game 1: 3 blue, 4 red; 1 red, 2 green, 6 blue
Game 2: 1 blue, 2 green; 13 red, 4 blue
Game 3: 8 green, 6 blue, 2 red; 15 blue
").

games([]) --> eos, !.
games([Id-Draws|Gs]) --> "Game ", integer(Id), ": ", sequence(draw, `; `, Ds), eol, { append(Ds, Draws) }, games(Gs).
draw(Cubes) --> sequence(cubes, `, `, Cubes).
cubes(Colour-N) --> integer(N), white, string_without(",;\n", Cs), { atom_codes(Colour, Cs) }.

limit(red, 12). limit(green, 13). limit(blue, 14).

possible(_-Draws) :- forall(member(C-N, Draws), ( limit(C, Most), N =< Most )).

power(_-Draws, Power) :-
    findall(Most, aggregate(max(N), member(_Colour-N, Draws), Most), Needed),
    foldl([X, Y, Z]>>(Z is X * Y), Needed, 1, Power).

main :-
    input(Text), string_codes(Text, Codes), phrase(games(Games), Codes),
    partition(possible, Games, Good, Bad), pairs_keys(Good, Ids), length(Bad, Wrong),
    format("Part 1: ~w, with ~d ruled out~n", [Ids, Wrong]),
    maplist(power, Games, Powers), sum_list(Powers, Sum),
    format("Part 2: ~w~n", Sum).
