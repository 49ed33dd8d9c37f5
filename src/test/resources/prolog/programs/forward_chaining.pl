% A small expert system that derives facts until nothing is new.
:- op(800, fx, if), op(700, xfx, then), op(300, xfy, or), op(200, xfy, and).
:- dynamic fact/1.
:- discontiguous (if)/1, given/1.

given(hair(rex)). given(eats_meat(rex)). given(stripes(rex)).
if hair(X) or milk(X) then mammal(X).
if mammal(X) and eats_meat(X) then carnivore(X).
given(feathers(tux)). given(swims(tux)).
if carnivore(X) and stripes(X) then tiger(X).
if feathers(X) then bird(X).
if bird(X) and swims(X) and no(flies(X)) then penguin(X).

holds(A and B) :- !, holds(A), holds(B).
holds(A or B) :- !, ( holds(A) ; holds(B) ).
holds(no(A)) :- !, not(fact(A)).
holds(A) :- fact(A).

derive :-
    (if Condition then New), holds(Condition), \+ fact(New), !,
    gensym(step, Step), format("~w: ~w from ~w~n", [Step, New, Condition]),
    assertz(fact(New)), recordz(derived, New), derive.
derive.

main :-
    forall(given(F), assert(fact(F))), derive,
    findall(F, recorded(derived, F), Derived), length(Derived, N), format("~d new facts~n", [N]).
