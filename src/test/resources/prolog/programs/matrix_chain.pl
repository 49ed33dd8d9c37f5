% The cheapest way to multiply a chain of matrices, in an array that is changed in place.
sizes([30, 35, 15, 5, 10, 20, 25]).

cell(Table, I, J, Value) :- arg(I, Table, Row), arg(J, Row, Value).
store(Table, I, J, Value) :- arg(I, Table, Row), nb_setarg(J, Row, Value).

split(Table, Sizes, I, J, Cost-(Left*Right)) :-
    succ(Last, J), between(I, Last, K), succ(K, Next),
    cell(Table, I, K, A-Left), cell(Table, Next, J, B-Right),
    nth1(I, Sizes, P), nth0(K, Sizes, Q), nth0(J, Sizes, R),
    Cost is A + B + P * Q * R.

main :-
    sizes(Sizes), length([_|Ms], 7), length(Ms, N),
    findall(Row, ( member(_, Ms), functor(Row, row, N) ), Rows),
    Table =.. [table|Rows],
    forall(between(1, N, I), ( atom_concat(m, I, Name), store(Table, I, I, 0-Name) )),
    forall(( between(1, N, Span), between(1, N, I), plus(I, Span, J), J =< N ),
           ( findall(S, split(Table, Sizes, I, J, S), Splits), min_member(Best, Splits), store(Table, I, J, Best) )),
    cell(Table, 1, N, Cost-Order),
    format("~w costs ~D~n", [Order, Cost]).
