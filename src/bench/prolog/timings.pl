% Runs unchanged on both systems, beside a file that defines sudoku/1 and one with the facts puzzle/1.
% Each line of output is a name and the median milliseconds of five rounds, after three to warm up.

:- use_module(library(clpfd)).

timings :-
    report(sudoku, forall(puzzle(Rows), once(( sudoku(Rows), maplist(labeling([ff]), Rows) )))),
    report(queens, forall(between(1, 20, _), aggregate_all(count, ( queens(8, Qs), labeling([ff], Qs) ), 92))),
    forall(( member(Name, [length, append, maplist]), member(Size, [10000, 100000]) ),
           (   numlist(1, Size, List), Times is 1000000 // Size, atomic_list_concat([Name, Size], -, Label),
               report(Label, forall(between(1, Times, _), list_work(Name, List)))
           )).

list_work(length, List) :- length(List, N), length(_, N).
list_work(append, List) :- append(List, [end], _).
list_work(maplist, List) :- maplist(succ, List, _).

queens(N, Qs) :- length(Qs, N), Qs ins 1..N, safe(Qs).
safe([]).
safe([Q|Qs]) :- foldl(apart(Q), Qs, 1, _), safe(Qs).
apart(Q, Other, Distance, Further) :- Q #\= Other, abs(Q - Other) #\= Distance, Further is Distance + 1.

report(Name, Goal) :-
    findall(Time, ( between(1, 8, _), get_time(Start), \+ \+ Goal, get_time(End), Time is 1000 * (End - Start) ), [_, _, _|Times]),
    msort(Times, [_, _, Median, _, _]),
    format("~w ~1f~n", [Name, Median]).

% Each would fill a small heap if it kept anything from one turn to the next.
loops :- counted(10000000), with_choices(10000000), with_catch(10000000, 0, _).
counted(0) :- !.
counted(N) :- M is N - 1, counted(M).
with_choices(0).
with_choices(N) :- N > 0, once(member(f(Step), [f(1), f(2)])), M is N - Step, with_choices(M).
with_catch(N, Sum0, Sum) :- ( N = 0 -> Sum = Sum0 ; catch(succ(M, N), _, true), call(plus(1), Sum0, Sum1), with_catch(M, Sum1, Sum) ).
