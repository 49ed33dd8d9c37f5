% Lists of options, each written as Name(Value) or Name = Value.

option(Option, Options) :- select_option(Option, Options, _).
option(Option, Options, Default) :- select_option(Option, Options, _, Default).
select_option(Option, Options, Rest) :- '$take_option'(Option, Options, Given, Rest), Option = Given.
select_option(Option, Options, Rest, Default) :-
    ( '$take_option'(Option, Options, Given, Others) -> Option = Given, Rest = Others ; arg(1, Option, Default), Rest = Options ).
'$take_option'(Option, Options, Given, Rest) :-
    functor(Option, Name, Arity), functor(Given, Name, Arity),
    ( selectchk(Given, Options, Others) -> true ; Given =.. [Name, Value], selectchk(Name = Value, Options, Others) ),
    Rest = Others.

merge_options(New, Old, Merged) :-
    append(New, Old, Written), maplist('$plain_option', Written, All),
    (   ( New == [] ; Old == [] ) -> Merged = All
    ;   map_list_to_pairs('$option_key', All, Keyed), sort(1, @<, Keyed, Firsts), pairs_values(Firsts, Merged)
    ).
'$plain_option'(Written, Option) :- ( Written = (Name = Value) -> Option =.. [Name, Value] ; Option = Written ).
'$option_key'(Option, Name/Arity) :- functor(Option, Name, Arity).
