:- ensure_loaded(show).
:- style_check(-singleton).

age(ann, 31, red).
age(bob, 25, blue).
age(cid, 31, blue).
age(dan, 25, red).
age(eve, 40, red).

case(aggregate_all(count, fail, N)).
case(aggregate_all(sum(A*2), age(_, A, _), S)).
case(aggregate_all(max(A), age(_, A, _), M)).
case(aggregate_all(min(A+0.5), age(_, A, _), M)).
case(aggregate_all(max(A), fail, M)).
case(aggregate_all(max(A, P), (age(P, A, _), A < 40), M)).
case(aggregate_all(min(A, P), age(P, A, _), M)).
case(aggregate_all(bag(A), P^age(P, A, _), L)).
case(aggregate_all(set(A), age(_, A, _), L)).
case(aggregate_all(r(count, sum(A), max(A, P), set(C)), age(P, A, C), R)).
case(aggregate_all(count-bag(A), fail, R)).
case(aggregate_all(count-max(A), fail, R)).
case(aggregate_all(count, A, age(_, A, _), N)).
case(aggregate_all(sum(A), A, age(_, A, _), N)).
case(aggregate_all(mean, true, N)).
case(aggregate_all(r(1), true, N)).
case(aggregate(count, P^A^age(P, A, C), N)).
case(aggregate(max(A, P), age(P, A, C), M)).
case(aggregate(bag(P)-min(A), age(P, A, C), M)).
case(aggregate(count, A, P^age(P, A, C), N)).
case(aggregate(count, fail, N)).
case(setof(A, user:(P^age(P, A, C)), L)).

case(findnsols(2, P, age(P, _, _), L)).
case(findnsols(2, X, member(X, [a,b,c,d]), L)).
case(findnsols(2, X, (member(X, [a,b]) ; fail), L)).
case(findnsols(2, X, fail, L)).
case(findnsols(0, X, member(X, [a]), L)).
case(findnsols(3, X, between(1, inf, X), L, [end])).
case(call_nth(age(P, _, _), N)).
case(call_nth(age(P, _, _), 2)).
case(call_nth(true, 0)).
case(limit(infinite, member(X, [a,b]))).
case(limit(2, offset(1, age(P, _, _)))).
case(offset(-1, true)).
case(distinct(A, age(P, A, _))).
case(distinct(member(X, [a,f(_),b,a,f(_),1,1.0]))).
case(reduced(member(X, [a,b,a]))).
case(reduced(X, member(X, [a,a,b,a]), [size_limit(1)])).
case(aggregate_all(count, distinct(Y, (between(1, 3000, X), Y is X mod 2000)), N)).
case(order_by([desc(A), asc(C)], age(P, A, C))).
case(order_by([up(A)], age(P, A, C))).
case(group_by(C, P, age(P, A, C), L)).
case(foreach(member(X, [1,2]), member(X, L))).
case((foreach(between(1, 3, X), dif(X, Y)), between(1, 5, Y))).
