% Models whose first answers depend on the strength of propagation, and on the degrees that ffc counts.
:- use_module(library(clpfd)).

main :- forall(case(Goal, Options), answers(Goal, Options)).

answers(Goal, Options) :-
    findall(Vs, limit(3, ( call(Goal, Vs), labeling(Options, Vs) )), Answers),
    print(Goal-Options-Answers), nl.

case(Goal, Options) :-
    member(Goal, [magic(4), intervals(8), costas(7), de_bruijn(2, 4), langford(7), queens(12), sequence(8), ruler(6, 20),
                  tour, moves, shop, rota, packing, distinct_but_zero, inverse(6), digits]),
    member(Options, [[ffc], [ffc, down, enum], [ff, bisect], [min]]).

at(List, Index, Item) :- element(Index, List, Item).
total(Sum, Line) :- sum(Line, #=, Sum).
count(Items, Value, Count) :- foldl(tally(Value), Items, 0, Count).
tally(Value, Item, Before, After) :- B in 0..1, Item #= Value #<==> B #= 1, After #= Before + B.
least(X, Y, Z) :- Z #= min(X, Y).
most(X, Y, Z) :- Z #= max(X, Y).
each_pair(_, []).
each_pair(Goal, [X|Xs]) :- maplist(call(Goal, X), Xs), each_pair(Goal, Xs).
cells(Count, Domain, Cells) :- length(Cells, Count), Cells ins Domain.

magic(N, Cells) :-
    Size #= N * N, Sum #= N * (Size + 1) // 2, length(Rows, N), maplist([Row]>>length(Row, 4), Rows),
    append(Rows, Cells), Cells ins 1..Size, all_distinct(Cells), transpose(Rows, Columns),
    numlist(1, N, Up), reverse(Up, Down), maplist(at, Rows, Up, Falling), maplist(at, Rows, Down, Rising),
    append([Rows, Columns, [Falling, Rising]], Lines), maplist(total(Sum), Lines),
    maplist(at(Cells), [1, 4, 13, 16, 2, 5], [A, B, C, D, Right, Below]), foldl(least, [B, C, D], A, A), Right #< Below.

intervals(N, Vs) :-
    cells(N, 1..N, Notes), M #= N - 1, cells(M, 1..M, Steps), all_distinct(Notes), all_distinct(Steps),
    numlist(1, M, Is), maplist(step(Notes, Steps), Is), append(Notes, Steps, Vs).
step(Notes, Steps, I) :- J #= I + 1, at(Notes, I, X), at(Notes, J, Y), Step #= abs(X - Y), at(Steps, I, Step).

costas(N, Xs) :- cells(N, 1..N, Xs), all_different(Xs), M #= N - 2, numlist(1, M, Lags), maplist(lagged(Xs), Lags).
lagged(Xs, Lag) :-
    length(Skipped, Lag), append(Skipped, Later, Xs), same_length(Later, Earlier), append(Earlier, _, Xs),
    maplist([X, Y, D]>>(D #= X - Y), Later, Earlier, Differences), all_different(Differences).

de_bruijn(Base, Width, Vs) :-
    Count #= Base ^ Width, Top #= Count - 1, cells(Count, 0..Top, Words), all_distinct(Words),
    Last #= Base - 1, cells(Count, 0..Last, Ring), numlist(1, Count, Is), maplist(word(Ring, Base, Width), Is, Words),
    Share #= Count // Base, count(Ring, 0, Share), Words = [First|Others], foldl(least, Others, First, First),
    append(Words, Ring, Vs).
word(Ring, Base, Width, Start, Word) :- numlist(1, Width, Places), foldl(digit(Ring, Base, Width, Start), Places, 0, Word).
digit(Ring, Base, Width, Start, Place, Before, After) :-
    length(Ring, Count), I #= (Start + Place) mod Count + 1, at(Ring, I, Digit), Power #= Width - Place,
    After #= Before + Digit * Base ^ Power.

langford(N, Vs) :-
    Size #= 2 * N, cells(Size, 1..N, Row), numlist(1, N, Values), maplist(twice(Row), Values, Pairs),
    append(Pairs, Places), all_different(Places), append(Row, Places, Vs).
twice(Row, Value, [I, J]) :- J #= I + Value + 1, at(Row, I, Value), at(Row, J, Value).

queens(N, Qs) :- cells(N, 1..N, Qs), numlist(1, N, Is), pairs_keys_values(Queens, Is, Qs), each_pair(peaceful, Queens).
peaceful(I-Q, J-R) :- Q #\= R, Q + I #\= R + J, Q - I #\= R - J.

sequence(N, Xs) :-
    M #= N - 1, cells(N, 0..M, Xs), numlist(0, M, Keys), pairs_keys_values(Pairs, Keys, Xs),
    global_cardinality(Xs, Pairs), sum(Xs, #=, N).

ruler(N, Length, Marks) :-
    cells(N, 0..Length, Marks), Marks = [0|_], chain(Marks, #<), gaps(Marks, Gaps), all_different(Gaps).
gaps([], []).
gaps([X|Xs], Gaps) :- maplist(gap(X), Xs, Own), gaps(Xs, Rest), append(Own, Rest, Gaps).
gap(X, Y, Gap) :- Gap #= Y - X.

tour(Next) :-
    length(Next, 7), circuit(Next),
    maplist(at, [[0,4,8,3,7,9,5], [4,0,7,7,2,9,5], [8,7,0,4,6,3,9], [3,7,4,0,5,6,2], [7,2,6,5,0,4,3], [9,9,3,6,4,0,5],
                 [5,5,9,2,3,5,0]], Next, Legs),
    sum(Legs, #=<, 30).

moves(Vs) :-
    cells(4, 0..20, Starts), maplist(task, Starts, [6-3, 2-2, 3-3, 3-2], Tasks, Ends),
    cumulative(Tasks, [limit(4)]), foldl(most, Ends, 0, End), End #< 14, append(Starts, Ends, Vs).
task(Start, Duration-Load, task(Start, Duration, End, Load, _), End) :- End #= Start + Duration.

shop(Vs) :-
    Vs = [A, B, C, D, E, F], Vs ins 0..12, A + 3 #=< B, C + 2 #=< D, E + 4 #=< F,
    serialized([A, D, E], [3, 4, 4]), serialized([B, C, F], [2, 2, 3]).

rota(Vs) :-
    length(Rows, 3), maplist(cells(5, 0..2), Rows), lex_chain(Rows), transpose(Rows, Days), maplist(all_different, Days),
    maplist([Row]>>automaton(Row, [source(a), sink(a), sink(b)],
                             [arc(a,0,a), arc(a,1,a), arc(a,2,b), arc(b,0,a), arc(b,2,b)]), Rows),
    append(Rows, Vs).

packing([A, B, C, D, E, F]) :-
    [A, B] ins 0..2, [C, D] ins 0..3, E in 0..1, F in 0..4, disjoint2([r(A,3,B,3), r(C,2,D,2), r(E,4,F,1)]).

distinct_but_zero(Xs) :-
    cells(6, 0..5, Xs), each_pair([X, Y]>>((X #\= 0 #/\ Y #\= 0) #==> X #\= Y), Xs), count(Xs, 0, 2),
    Xs = [A, B, C|_], abs(A - C) #>= 2, A * B #> 3.

inverse(N, Vs) :-
    cells(N, 1..N, Xs), cells(N, 1..N, Ys), numlist(1, N, Is), findall(I-J, ( member(I, Is), member(J, Is) ), Pairs),
    maplist(mirrored(Xs, Ys), Pairs), Xs = [A, B|_], Ys = [_, _, C|_], A + B #= C, append(Xs, Ys, Vs).
mirrored(Xs, Ys, I-J) :- at(Xs, I, X), at(Ys, J, Y), J #= X #<==> I #= Y.

digits([A, B, C, D, N]) :-
    [A, B, C, D] ins 0..9, all_different([A, B, C, D]), N #= 1000*A + 100*B + 10*C + D, N mod 7 #= 3, A * B #= C + D, N // 100 #> 20.
