:- ensure_loaded(show).
:- use_module(library(clpfd)).

term_expansion(squares(Most), Facts) :- findall(square(N, S), ( between(1, Most, N), S is N * N ), Facts).
term_expansion(word(Name, Text), (Name --> Text)).
goal_expansion(doubled(X, Y), Y is 2 * X).

squares(3).
word(greeting, [hello]).
twice(Xs, Ys) :- findall(Y, ( member(X, Xs), \+ doubled(X, 4), doubled(X, Y) ), Ys).

among(X, Values) :- sort(Values, Set), put_attr(Y, among, Set), X = Y.
among:attr_unify_hook(Set, Other) :-
    (   get_attr(Other, among, Second)
    ->  ord_intersection(Set, Second, Both), Both = [First|Rest], ( Rest == [] -> Other = First ; put_attr(Other, among, Both) )
    ;   var(Other) -> put_attr(Other, among, Set)
    ;   memberchk(Other, Set)
    ).
among:attribute_goals(X, [among(X, Set)|Rest], Rest) :- get_attr(X, among, Set).

size([], N) => N = 0.
size([_|Tail], N) => size(Tail, M), N is M + 1.
promised(N) :- member(X, [[a], []]), $, $size(X, N).
kind(X, K), integer(X), X < 0 => K = negative.
kind(f(X, X), K) => K = twins.
kind(X, K), X = g(_) => K = g.
kind(_, K) => member(K, [other, another]).

:- begin_tests(passing).
double(X, Y) :- Y is 2 * X.
test(plain) :- double(1, 2).
test(answer, Y == 4) :- double(2, Y).
test(every, all(X == [1, 2])) :- member(X, [1, 2]).
test(failing, fail) :- double(1, 3).
test(raising, error(type_error(_, _))) :- double(a, _).
test(each, [forall(member(X, [1, 2])), true(Y =:= X + X)]) :- double(X, Y).
test(around, [setup(nb_setval(k, 1)), cleanup(nb_setval(k, 2))]) :- nb_getval(k, 1).
:- end_tests(passing).
:- begin_tests(failing).
test(answer, X == 2) :- X = 1.
test(silent, throws(_)) :- true.
test(every, all(X == [1])) :- member(X, [1, 2]).
:- end_tests(failing).

case(square(_, _)).
case((phrase(greeting, _), twice([1, 2, 3], _))).
case((expand_term(squares(2), _), expand_goal((a, doubled(1, _)), _))).
case((among(X, [a, b, c]), member(X, [z, b, a]))).
case((among(X, [a, b]), among(X, [b, c]))).
case((among(X, [a, b, c]), among(Y, [b, c, d]), X = Y, copy_term(X, _, _))).
case((among(X, [a, b]), copy_term(X, Y), \+ Y = c, Y = b, var(X))).
case((among(X, [2, 5]), X in 1..4, label([X]))).
case((put_attr(X, a, 1), put_attr(X, b, 2), ( put_attr(X, a, 3), fail ; get_attrs(X, _) ), del_attr(X, a), del_attr(X, b), \+ attvar(X))).
case(put_attr(a, b, c)).
case(size([a, b], _)).
case(promised(_)).
case(size(_, _)).
case((member(X, [-1, f(A, A), f(_, _), g(1), _]), kind(X, _))).
case((run_tests(passing), nb_getval(k, _))).
case((member(Name, [answer, silent, every]), \+ run_tests(failing:Name))).
