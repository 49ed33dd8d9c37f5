:- module(shapes, [area/2, name_of/1, twice/1, remember/1, remembered/1, here/1, unit//0, op(200, xfx, by)]).
:- set_prolog_flag(double_quotes, codes).
:- meta_predicate twice(0).
:- module_transparent here/1.
:- dynamic seen/1.

area(W by H, Area) :- helper(W, H, Area).
helper(W, H, Area) :- Area is W * H.
name_of("shapes").
twice(Goal) :- maplist(call, [Goal, Goal]).
remember(X) :- assertz(seen(X)).
remembered(All) :- findall(X, seen(X), All).
here(Module) :- context_module(Module).
unit --> "cm".
later(X, Y) :- freeze(X, helper(X, X, Y)).
