% Lists of options.

option(Option, Options) :- functor(Option, Name, Arity), functor(Given, Name, Arity), memberchk(Given, Options), Option = Given.
option(Option, Options, Default) :-
    functor(Option, Name, 1), functor(Given, Name, 1), ( memberchk(Given, Options) -> Option = Given ; arg(1, Option, Default) ).
