% A nonogram, with an automaton for each line.
:- use_module(library(clpfd)).
:- use_module(modules/puzzle_utils).

rows([[1,1], [5], [5], [3], [1]]).
columns([[2], [4], [4], [4], [2]]).

line(Runs, Cells) :-
    phrase(arcs(Runs, 0, Last), Arcs),
    automaton(Cells, [source(0), sink(Last)], [arc(Last, 0, Last)|Arcs]).

arcs([Run|Runs], S0, S) -->
    [arc(S0, 0, S0)],
    step(Run, S0, S1),
    (   { Runs == [] }
    ->  { S = S1 }
    ;   { succ(S1, S2) }, [arc(S1, 0, S2)], arcs(Runs, S2, S)
    ).

step(0, S, S) --> !.
step(N, S0, S) --> { succ(M, N), succ(S0, S1) }, [arc(S0, 1, S1)], step(M, S1, S).

show(Row) :- forall(member(C, Row), ( C =:= 1 -> put_char(#) ; put_char('.') )), nl.

main :-
    rows(Rs), columns(Cs),
    matrix(5, 5, 0..1, Grid),
    transpose(Grid, Columns),
    maplist(line, Rs, Grid),
    maplist(line, Cs, Columns),
    term_variables(Grid, Vars),
    forall(label(Vars), maplist(show, Grid)).
