:- ensure_loaded(show).
:- style_check(-singleton).
:- use_module(library(clpfd)).

factorial(0, 1).
factorial(N, F) :- N #> 0, M #= N - 1, F #= N * G, factorial(M, G).

fibonacci(0, 0).
fibonacci(1, 1).
fibonacci(N, F) :- N #> 1, A #= N - 1, B #= N - 2, fibonacci(A, X), fibonacci(B, Y), F #= X + Y.

list_length([], 0).
list_length([_|Ls], N) :- N #> 0, N #= M + 1, list_length(Ls, M).

magic([A,B,C,D,E,F,G,H,I]) :-
    Vs = [A,B,C,D,E,F,G,H,I], Vs ins 1..9, all_different(Vs),
    maplist([Line]>>sum(Line, #=, 15), [[A,B,C],[D,E,F],[G,H,I],[A,D,G],[B,E,H],[C,F,I],[A,E,I],[C,E,G]]),
    label(Vs).

donald(Vs) :-
    Vs = [D,O,N,A,L,G,E,R,B,T], Vs ins 0..9, all_different(Vs), D #\= 0, G #\= 0, R #\= 0,
    100000*D + 10000*O + 1000*N + 100*A + 10*L + D + 100000*G + 10000*E + 1000*R + 100*A + 10*L + D
        #= 100000*R + 10000*O + 1000*B + 100*E + 10*R + T,
    labeling([ff], Vs).

zebra(Owner) :-
    Groups = [[Red,Green,Ivory,Yellow,Blue], [English,Spaniard,Ukrainian,Norwegian,Japanese], [Dog,Snails,Fox,Horse,Zebra],
              [Coffee,Tea,Milk,Juice,_], [Gold,Kools,Chester,Lucky,Parliament]],
    append(Groups, Vs), Vs ins 1..5, maplist(all_distinct, Groups),
    English #= Red, Spaniard #= Dog, Coffee #= Green, Ukrainian #= Tea, Green #= Ivory + 1, Gold #= Snails, Kools #= Yellow,
    Milk #= 3, Norwegian #= 1, abs(Chester - Fox) #= 1, abs(Kools - Horse) #= 1, Lucky #= Juice, Japanese #= Parliament,
    abs(Norwegian - Blue) #= 1, label(Vs),
    member(Owner-Zebra, [english-English, spaniard-Spaniard, ukrainian-Ukrainian, norwegian-Norwegian, japanese-Japanese]).

golomb(N, Marks) :-
    length(Marks, N), Marks = [0|_], Marks ins 0..30, chain(Marks, #<), gaps(Marks, Gaps), all_different(Gaps),
    last(Marks, Length), once(labeling([min(Length)], Marks)).
gaps([], []).
gaps([M|Ms], All) :- maplist(gap(M), Ms, Own), gaps(Ms, Rest), append(Own, Rest, All).
gap(M, Later, Gap) :- Gap #= Later - M.

tour(Next, Total) :-
    Table = [[0,3,9,4,7],[3,0,2,8,6],[9,2,0,5,1],[4,8,5,0,10],[7,6,1,10,0]],
    same_length(Table, Next), circuit(Next), maplist(element, Next, Table, Legs), sum(Legs, #=, Total),
    once(labeling([min(Total)], Next)).

schedule(Starts, End) :-
    Starts = [A,B,C,D], Starts ins 0..10,
    cumulative([task(A,3,W,1,_), task(B,2,X,2,_), task(C,2,Y,1,_), task(D,4,Z,1,_)], [limit(2)]),
    End #= max(max(W, X), max(Y, Z)), once(labeling([min(End)], Starts)).

queens(N, Qs) :- length(Qs, N), Qs ins 1..N, safe(Qs).
safe([]).
safe([Q|Qs]) :- foldl(apart(Q), Qs, 1, _), safe(Qs).
apart(Q, Other, D, E) :- Q #\= Other, abs(Q - Other) #\= D, E is D + 1.

case((factorial(12, F))).
case((factorial(N, 720))).
case((factorial(N, 3))).
case((fibonacci(12, F))).
case((list_length(L, 2))).
case((magic(Square))).
case((donald(Digits))).
case((zebra(Owner))).
case((golomb(6, Marks))).
case((tour(Next, Total))).
case((schedule(Starts, End))).
case((queens(20, Qs), once(labeling([ff], Qs)))).
case((queens(12, Qs), once(labeling([ffc], Qs)))).
case((queens(12, Qs), once(labeling([min, bisect], Qs)))).
case((X #= 2 ^ 100)).
case((X #= Y + 2, Y = 1)).
case((X * X #= 144, fd_dom(X, D))).
case((X ^ 3 #= -27)).
case((2 ^ X #= 1024)).
case((X * Y #= 12, X #> 1, Y #> X, label([X,Y]))).
case((Chickens + Cows #= 30, 2*Chickens + 4*Cows #= 74, [Chickens,Cows] ins 0..sup)).
case((X #> 3, X #< 6, fd_dom(X, D), fd_size(X, S))).
case((X #\= 3, fd_dom(X, D))).
case((X in inf..5 \/ 9..sup, X #> 4, fd_dom(X, D), fd_inf(X, I), fd_sup(X, S))).
case((X in 5..1)).
case((X in 1..3, Y in 3..5, X = Y)).
case((X #\= Y, X = Y)).
case((X #< Y, Y #< X, X in 0..1000)).
case((X #> Y, Y #> X, X #> 0, fd_sup(X, S))).
case((2*X #= 2*Y + 1)).
case((X in 1..9, Y in 1..9, X + Y #= 15, fd_dom(X, D))).
case((X in 1..9, Y #= X + 3, X #\= 4, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, Y #= X + 3, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, Y #= X - 3, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, X + Y #= 10, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, Y #= -X, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, X + Y #= Z, Z = 10, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, Y #= 2 * X, fd_dom(Y, D))).
case((X in 1..2 \/ 5..6, Y in 0..9, sum([X,Y], #=, 9), fd_dom(Y, D))).
case((X in -3..2, Y #= abs(X), fd_dom(Y, D))).
case((abs(X) #= 3, fd_dom(X, D))).
case((X in 1..9, abs(X - Y) #= 1, Y = 5, fd_dom(X, D))).
case((X in 0..20, X mod 7 #= 3, fd_dom(X, D))).
case((X in 0..20, Y #= X // 3, fd_dom(Y, D))).
case((X in 1..9, abs(X - 5) #\= 2, fd_dom(X, D))).
case((X in 1..9, abs(X - 5) #> 2, fd_dom(X, D))).
case((X in 1..5, Y in 4..9, Z #= max(X, Y), W #= min(X, Y), fd_dom(Z, D), fd_dom(W, E))).
case((X in 1..3, Y in 5..7, X #= Y #<==> B)).
case((X in 1..3, X #< 5 #<==> B)).
case((X #= 1 #\/ X #= 5, X in 0..9, fd_dom(X, D))).
case((X #= 1 #\/ X #= 5, X #\= 1)).
case((X / 1 #= 2)).
case((1 // 0 #= X #<==> B)).
case((P #==> Q, P = 1)).
case((#\ P, P #\/ Q)).
case((X in 1..3, copy_term(X, Y), fd_dom(Y, D), X = 1)).
case((findall(X-Y, (X in 1..3, Y #= X * 2), [A-B]), A = 2)).
case((X in 1..3, fd_var(X), \+ fd_var(_), \+ fd_var(1))).
case((X in 1..3, dif(X, 2), label([X]))).
case((X in 1..3, freeze(X, Y = woken), X #> 2)).
case((X in 1..3, X = f(_))).
case((X in 1..3, member(X, [0,2,4]))).
case((X in 1..2, Y in 1..2, labeling([max(X + Y), min(X)], [X,Y]))).
case((X in 1..3, Y in 1..2, Z in 1..3, Z #\= X, labeling([ffc], [X,Y,Z]))).
case((X in 1..2, Y in 1..2, Z in 1..2, Z #>= Y, labeling([ffc], [X,Y,Z]))).
case((X in -3..2, labeling([bisect, down], [X]))).
case((X in 1..3, Y in 1..3, labeling([min, enum], [X,Y]))).
case((X in 1..3, Y in 2..4, labeling([max, step, down], [X,Y]))).
case((X in 1..2, indomain(X))).
case((element(I, [A,5,7], V), A in 1..2, V #> 1, fd_dom(V, D))).
case((tuples_in([[X,Y]], [[1,2],[1,5],[4,0]]), X = 1, fd_dom(Y, D))).
case((tuples_in([[X,Y]], [[1,2]]) #<==> B, X = 2)).
case((global_cardinality([A,B,C], [1-N, 2-1]), A = 2)).
case(([A,B] ins 1..2, global_cardinality([A,B,C], [1-1, 2-1, 3-1]))).
case((Vs = [_,_], global_cardinality(Vs, [1-_, 2-_], [cost(C, [[5,1],[2,7]])]), C #< 4, label(Vs))).
case((zcompare(O, X, 3), X = 4)).
case((zcompare(O, X, 3), X in 0..2)).
case((zcompare(O, X, Y), O = (=))).
case((transpose([[1,2,3],[4,5,6]], T), transpose([], E), transpose([[],[]], F))).
case((transpose([[1],[2,3]], T))).
case((Starts = [A,B], Starts ins 0..3, serialized(Starts, [2,3]), label(Starts))).
case(([X,Y] ins 0..1, disjoint2([r(X,1,0,1), r(Y,1,0,2)]), label([X,Y]))).
