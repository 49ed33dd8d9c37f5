% show(Goal) prints the goal as each of its first solutions leaves it, or the error that it raises.
show(Goal) :-
    catch(findall(Goal, limit(12, Goal), Answers), Ball, ( Ball = error(Formal, _) -> Answers = Formal ; Answers = thrown(Ball) )),
    copy_term(Answers, Plain, _),
    \+ \+ ( numbervars(Plain, 0, _), print(Plain), nl ).

main :- forall(case(Goal), show(Goal)).
