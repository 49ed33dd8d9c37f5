% Sets, bits, counters, the rarer labeling options, and the errors of library(clpfd).
:- ensure_loaded(show).
:- style_check(-singleton).
:- use_module(library(clpfd)).

ranges(Goal, Ranges, Range) :-
    maplist(range_to_fdset, Ranges, Sets), append(Sets, [Set], Arguments), Call =.. [Goal|Arguments], call(Call),
    fdset_to_range(Set, Range).
related(Goal, A, B) :- range_to_fdset(A, X), range_to_fdset(B, Y), call(Goal, X, Y).
on(Range, Goal) :- range_to_fdset(Range, Set), Goal =.. [Name|Arguments], Call =.. [Name, Set|Arguments], call(Call).

% The number of changes of direction, and the longest run of ones.
turns(Signs, Count) :-
    automaton(Signs, _, Signs, [source(s), sink(s), sink(u), sink(d)],
              [arc(s,0,d), arc(s,1,u), arc(u,1,u), arc(u,0,d,[C+1]), arc(d,0,d), arc(d,1,u,[C+1])], [C], [0], [Count]).
longest(Bits, Longest) :-
    automaton(_, _, Bits, [source(s), sink(s)], [arc(s,0,s,[0,M]), arc(s,1,s,[R+1,max(M,R+1)])], [R,M], [0,0], [_,Longest]).
weight(Items, Bits, Total) :-
    automaton(Items, item(W), Bits, [source(s), sink(s)], [arc(s,0,s), arc(s,1,s,[T+W])], [T], [0], [Total]).

case((X in 0..9, #(X) #> 5 #<==> #(B), X = 7)).
case((?(A) #\/ ?(B), #\ #(A))).
case(#(a) #<==> _).
case(#(2) #<==> _).
case((1 #/\ foo #<==> _)).
case((X #= Y #<==> B, B = 1, X == Y, X = 2)).
case((X in {1,3,5} \/ 7, fd_dom(X, D), X = 3)).
case(_ in {a}).
case(lex_chain([[0,5],[3]])).
case(lex_chain([[3,5],[3]])).
case((X in 0..4, lex_chain([[2],[X,1]]), label([X]))).
case(lex_chain([[a]])).
case((member(E, [X /\ Y, X \/ Y, X xor Y, X << Y, X >> Y]), findall(X-Y, ( X in -3..6, Y in 0..3, E #= 2, label([X,Y]) ), L))).
case((member(E, [\ X, msb(X), lsb(X), popcount(X)]), findall(Z, ( X in 1..9, Z #= E, label([X]) ), L))).
case((X #= 1 << 70 \/ 5, Y #= popcount(X) + msb(X) + lsb(X))).
case((X in 0..7, X /\ 1 #= 1 #<==> B, label([X]))).
case((X << 2 #= 12, Y >> 1 #= 3, label([Y]))).
case((X in 1..12, Y #= 12 rdiv X, label([X]))).
case(_ #= 4 / 2).
case(_ #= 1.5).
case((X in 1..3 \/ 7 \/ 9..sup, fd_set(X, S), fdset_to_range(S, R), fdset_min(S, Min), fdset_max(S, Max), fdset_size(S, N), X = 1)).
case((list_to_fdset([5,1,2,9,5], S), X in_set S, label([X]))).
case((list_to_fdset([1,3], S), X in 1..3, X in_set S #<==> B, label([X]))).
case((member(S, [empty, foo, _, from_to(n(1),n(0)), from_to(inf,n(2))]), is_fdset(S))).
case((empty_fdset(S), fdset_to_range(S, R), fdset_to_list(S, L), fdset_size(S, N))).
case(on(1..2\/5..6\/9, fdset_parts(_, _, _))).
case(on(1..0, fdset_parts(_, _, _))).
case((range_to_fdset(7..8, R), fdset_parts(S, inf, 3, R), fdset_to_range(S, D))).
case((member(A-B, [1-2, 2-1, inf-inf, inf-3, 3-sup, sup-inf, sup-sup]), empty_interval(A, B))).
case((member(A-B, [1-2, 2-1, inf-3, 3-sup, inf-sup]), fdset_interval(S, A, B))).
case((member(R, [4, 1..3, 1\/3]), on(R, fdset_singleton(_)))).
case(fdset_singleton(_, 4)).
case(on(1..3\/8, fdset_to_list(_))).
case((range_to_fdset(1..3\/8, S), fdset_member(X, S))).
case((range_to_fdset(1..sup, S), member(X, [0, 5, a]), fdset_member(X, S))).
case((on(1..3, fdset_add_element(4, S)), fdset_del_element(S, 2, T), fdset_to_range(T, R))).
case((member(G, [fdset_union, fdset_intersection, fdset_subtract]), ranges(G, [1..5\/9, 4..7], R))).
case(ranges(fdset_complement, [1..5\/9], _)).
case((maplist(range_to_fdset, [1, 3..4, 2], Ss), fdset_union(Ss, S))).
case((member(G, [fdset_eq, fdset_subset, fdset_intersect, fdset_disjoint]), member(B, [1..2, 0..5, 7]), related(G, 1\/2, B))).
case(findall(D, ( [X,Y,Z] ins 1..5, all_distinct([X,Y,Z]), X + Y #= 2 * Z, element(Z, [X,Y,4], _), member(V, [X,Y,Z,3,_]), fd_degree(V, D) ), _)).
case(fd_degree(a, _)).
case((length(Ss, 4), turns(Ss, 2), label(Ss))).
case(longest([1,1,0,1,1,1,0], _)).
case((length(Bs, 3), weight([item(3), item(5), item(2)], Bs, 5), label(Bs))).
case(findall(N, ( [X,Y] ins 1..3, Z in 1..4, X #< Y, labeling([upto_in(N)], [X,Y,Z]) ), _)).
case((X in 1..2, labeling([upto_ground], [X]))).
case(( member(O, [[random_value(1)], [random_variable(2), enum], [random_value(3), random_variable(3)]]),
       findall(X-Y, ( [X,Y] ins 1..2\/5, X #\= Y, labeling(O, [X,Y]) ), L0), msort(L0, L), print(L), nl, fail )).
case(labeling([random_value(a)], [])).
case(labeling([ff, random_variable(1)], [])).
case(labeling([up, up], [])).
case(labeling([foo(1)], [])).
case(labeling([], [a])).
case(label(foo)).
case(sum([a], #=, 1)).
case(sum([_], foo, 1)).
case(sum([_], _, 1)).
case(sum([_], 3, 1)).
case(scalar_product([_], [1], #=, 1)).
case(scalar_product([1,2], [_], #=, 1)).
case(sum([100000000000000000000, 1], #=, _)).
case(element(_, foo, _)).
case(element(_, [a], _)).
case(element(_, [], _)).
case(tuples_in([[_]], [[a]])).
case(tuples_in([_], [[1]])).
case(global_cardinality([_], [foo])).
case(global_cardinality([_], [_-1])).
case(global_cardinality([_], [1-_, 1-_])).
case((global_cardinality([X,Y], [1-1, 2-1], [consistency(value)]), label([X,Y]))).
case(circuit([a])).
case(circuit([_])).
case(circuit([])).
case(chain([a], #<)).
case(chain([_], foo)).
case(serialized([_], [a])).
case(serialized([0], [-1])).
case(cumulative([], [foo])).
case(cumulative([], [limit(a)])).
case(cumulative([])).
case(disjoint2(foo)).
case(zcompare(_, a, 1)).
case((zcompare(O, X, Y), X in 1..3, Y in 3..4, label([X,Y]))).
case(all_different([a])).
case(all_distinct([1|_])).
case(_ ins 1..2).
case(_ in sup..1).
case(transpose([[1],[2,3]], _)).
