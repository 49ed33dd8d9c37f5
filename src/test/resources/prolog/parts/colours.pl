:- module(colours, [colour/1, warm/1, cold/1]).
:- reexport(shapes, [area/2 as surface]).
:- include(palette).

warm(C) :- colour(C), helper(C, _, warm).
cold(C) :- colour(C), \+ warm(C).
helper(red, _, warm).
user:note(from_colours).
