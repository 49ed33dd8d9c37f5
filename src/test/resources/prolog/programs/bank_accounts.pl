% Accounts in the database, with errors, cleanup and a type of its own.
:- use_module(library(error)).
:- use_module(library(option)).
:- dynamic balance/2.
:- multifile error:has_type/2.

error:has_type(account, X) :- atom(X), balance(X, _).

open_account(Name, Options) :- option(deposit(D), Options, 0), assertz(balance(Name, D)).

change(Name, By) :-
    retract(balance(Name, Old)), !, New is Old + By,
    ( New < 0 -> assertz(balance(Name, Old)), throw(overdrawn(Name, New)) ; assertz(balance(Name, New)) ).

transfer(From, To, Amount) :-
    must_be(positive_integer, Amount), must_be(list(account), [From, To]),
    setup_call_cleanup(write('[ '), ( change(From, -Amount), change(To, Amount) ), write('] ')).

attempt(Goal) :-
    catch(( Goal, Outcome = done ), Ball, ( Ball = error(Outcome, _) -> true ; Outcome = Ball )),
    print(Outcome), nl.

main :-
    open_account(ann, [deposit(100)]), open_account(bob, []),
    maplist(attempt, [transfer(ann, bob, 30), transfer(bob, ann, 50), transfer(ann, cid, 1), transfer(ann, bob, _)]),
    assertion(aggregate_all(sum(B), balance(_, B), 100)),
    forall(order_by([desc(B)], balance(Who, B)), format("~w has ~d~n", [Who, B])).
