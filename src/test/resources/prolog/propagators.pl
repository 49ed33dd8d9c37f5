% Users' own propagators.
:- ensure_loaded(show).
:- style_check(-singleton).
:- use_module(library(clpfd)).
:- multifile clpfd:run_propagator/2.

post(Constraint) :-
    clpfd:make_propagator(Constraint, Propagator), term_variables(Constraint, Variables),
    maplist(watch(Propagator), Variables), clpfd:trigger_once(Propagator).
watch(Propagator, Variable) :- clpfd:init_propagator(Variable, Propagator).

clpfd:run_propagator(odd(X), State) :- ( integer(X) -> clpfd:kill(State), X mod 2 =:= 1 ; true ).
clpfd:run_propagator(traced(X), _) :- fd_dom(X, Domain), print(Domain), nl.
clpfd:run_propagator(first_only(X), State) :- ( fd_size(X, 5) -> true ; clpfd:kill(State), print(killed), nl ).
clpfd:run_propagator(below(X, Y), _) :- fd_sup(Y, Most), fd_inf(X, Least), X #< Most, Y #> Least.
clpfd:run_propagator(either(X, Y), State) :- ( integer(X) -> clpfd:kill(State), ( Y = X ; Y is -X ) ; true ).
clpfd:run_propagator(same(X, Y), State) :-
    (   clpfd:fd_get(X, First, Ps), clpfd:fd_get(Y, Second, Qs)
    ->  clpfd:domains_intersection(First, Second, Both), clpfd:fd_put(X, Both, Ps),
        ( var(Y) -> clpfd:fd_put(Y, Both, Qs) ; true )
    ;   clpfd:kill(State), X = Y
    ).
clpfd:run_propagator(far(X, Y), State) :-
    (   integer(X)
    ->  clpfd:kill(State), Low is X - 1, High is X + 1,
        clpfd:disable_queue, maplist(clpfd:neq_num(Y), [Low, X, High]), clpfd:enable_queue
    ;   true
    ).

case((X in 1..5, post(odd(X)), label([X]))).
case(post(odd(2))).
case((X in 1..5, post(traced(X)), X #\= 3, ( X #> 1, fail ; X #< 5 ), X = 2)).
case((X in 1..5, post(first_only(X)), ( X #> 1, X #> 2, fail ; X = 1 ))).
case(([X,Y,Z] ins 1..4, post(below(X, Y)), post(below(Y, Z)), maplist(fd_dom, [X,Y,Z], Ds), label([X,Y,Z]))).
case((post(either(X, Y)), X = 2)).
case((X in 1..6, Y in 3..9, post(same(X, Y)), X #\= 4, fd_dom(Y, D), label([Y]))).
case(([X,Y] ins 1..4, post(far(X, Y)), label([X,Y]))).
case(([X,Y] ins 1..3, post(odd(Y)), fd_degree(Y, N), labeling([ffc], [X,Y]))).
case((post(odd(X)), post(odd(Y)), X = Y, member(Y, [1,2,3]))).
case((X in 1..4, post(odd(X)), copy_term(X, Y), X = 1, label([Y]))).
case((findall(X, ( X in 1..4, post(odd(X)) ), [Y]), label([Y]))).
case(\+ \+ (post(odd(X)), copy_term(X, A, Goals), A = a, print(Goals), nl)).
case((X in 1..3, Y #= X + 1, clpfd:fd_get(X, D, Ps), clpfd:domain_remove(D, 1, E), clpfd:fd_put(X, E, Ps), fd_inf(Y, Before),
      clpfd:do_queue, fd_inf(Y, After), print(Before-After), nl, fail)).
case((post(unknown(_)))).
