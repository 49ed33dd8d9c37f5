:- ensure_loaded(show).
:- dynamic n/1, cell/3, state/1, log/1, gone/1.

fill(Count) :- retractall(n(_)), forall(between(1, Count, N), assertz(n(N))).
logged(Goal, Log) :- retractall(log(_)), catch(( Goal -> true ; note(failed) ), Ball, note(Ball)), findall(X, log(X), Log).
note(X) :- assertz(log(X)).
guard(Goal) :- setup_call_cleanup(note(setup), Goal, note(cleanup)).
fixed(1).
op_result(Name, A, B, R) :-
    (   Name == (+) -> R is A + B ; Name == (-) -> R is A - B ; Name == (*) -> R is A * B ; Name == (//) -> R is A // B
    ;   Name == (mod) -> R is A mod B ; Name == (rem) -> R is A rem B ; Name == (div) -> R is A div B
    ;   Name == abs -> R is abs(A) - -(B) ; Name == (xor) -> R is A xor B /\ (A \/ B)
    ;   Name == (<<) -> R is A << min(70, abs(B)) ; R is A >> min(70, abs(B))
    ).
edge_value(X) :- member(E, [1, 3, 63, 2 ** 31, 2 ** 32 + 1, 2 ** 62, 2 ** 63 - 1, 2 ** 63, 2 ** 64]), ( X is E ; X is -E ).

case((fill(30), aggregate_all(count, ( n(X), Y is X + 100, assertz(n(Y)) ), _), aggregate_all(count, n(_), _))).
case((fill(30), aggregate_all(sum(X), ( n(X), retractall(n(_)) ), _))).
case((fill(30), aggregate_all(count, ( retract(n(X)), Y is X + 1, retract(n(Y)) ), _))).
case((fill(30), n(X), X > 20, !)).
case((fill(20), n(7), asserta(n(7)), assertz(n(_)), asserta(n(f(1))), findall(x, n(7), _), findall(x, n(99), _), retract(n(7)), !, findall(x, n(7), _))).
case((forall(( between(1, 12, R), between(1, 12, C) ), assertz(cell(R, C, R-C))), cell(_, 5, 7-_), cell(3, _, _-4), retract(cell(_, _, 3-4)), \+ cell(3, 4, _))).
case((forall(between(1, 20, N), assertz(state([0, N]))), assertz(state([0|_])), findall(x, state([0, 3]), _), findall(x, state([0, 3.0]), _))).
case((assertz(gone(1)), abolish(gone/1), gone(_))).
case(\+ ( assertz(made(1), Reference), erase(Reference), made(_) )).
case((recordz(key, 1), recorda(key, 0), recorded(key, _))).
case(Goal) :- member(Goal, [abolish(a/b), abolish(_/1), abolish(atom/1), abolish(a/(-1)), abolish(a), assertz((a :- 1)), assertz(_),
    assertz(fixed(2)), retract(fixed(_)), retractall(3), clause(_, _), clause(atom(_), _), call((fail, 1)), current_predicate(1/a),
    set_prolog_flag(bounded, true), set_prolog_flag(unknown, maybe), current_prolog_flag(5, _), when(_, true), when(a, true)]).
case(logged(Goal, _)) :- member(Goal, [(guard(true), note(after)), (guard(member(X, [1, 2])), note(X), fail),
    (once(guard(member(_, [1, 2]))), note(after)), (guard(member(_, [1, 2])), note(after)), guard(throw(ball)), guard(fail),
    (guard(member(_, [1, 2])), throw(ball)), call_cleanup(true, throw(late)), call_cleanup(throw(first), throw(late))]).
case((call_cleanup(member(_, [1, 2]), Ended = yes), ignore(Ended = no))).
case((nb_setval(open, f(_)), nb_getval(open, f(X)), ( X = 1, fail ; var(X) ))).
case(call_with_time_limit(0.05, ( repeat, fail ))).
case(aggregate_all(sum(R), ( edge_value(A), edge_value(B), op_result(Name, A, B, S), R is S * (A + 2 * B + 1) ), _)) :-
    member(Name, [+, -, *, //, mod, rem, div, abs, xor, <<, >>]).
