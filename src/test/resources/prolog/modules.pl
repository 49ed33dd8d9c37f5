:- ensure_loaded(show).
:- multifile note/1.
:- use_module(parts/shapes).
:- use_module('parts/colours', except([cold/1 as chilly])).
:- use_module(library(lists), [append/3 as joined]).
:- dynamic seen/1.

helper(_, _, from_main).
note(from_main).
tick :- assertz(seen(tick)).
last(_, mine).

case(area(2 by 3, _)).
case(surface(2 by 4, _)).
case(helper(1, 2, _)).
case(shapes:helper(1, 2, _)).
case(call(shapes:helper(5), 2, _)).
case(maplist(shapes:helper, [2], [3], _)).
case(shapes:(helper(2, 2, X), helper(X, X, _))).
case(warm(_)).
case(chilly(_)).
case(note(_)).
case((name_of(_), _ = "text")).
case(phrase(unit, `cm`)).
case((remember(a), twice(tick), remembered(_), findall(X, seen(X), _))).
case((shapes:later(X, _), X = 3)).
case((here(_), colours:here(_))).
case((last([a], _), lists:last([a], _), joined([a], [b], _))).
case((assertz(scratch:seen(1)), scratch:seen(_), \+ seen(1))).
case((M = shapes, M:helper(3, 3, _))).
case(_:helper(1, 2, _)).
case(shapes:missing).
case(strip_module(a:b:c, _, _)).
case((current_predicate(area/N), \+ current_predicate(later/N), current_predicate(shapes:later/N))).
case(predicate_property(area(_, _), imported_from(_))).
case((clause(shapes:area(_, _), _), predicate_property(seen(_), number_of_clauses(_)))).
