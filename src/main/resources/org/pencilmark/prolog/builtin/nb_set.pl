% Sets that keep their members on backtracking. Terms that differ only in their variables count as one member.

empty_nb_set(nb_set(Store)) :- ( var(Store) -> '$store_new'(Store) ; '$store_size'(Store, 0) ).
size_nb_set(nb_set(Store), Size) :- '$store_size'(Store, Size).
nb_set_to_list(nb_set(Store), Members) :- '$store_items'(Store, Items), sort(Items, Members).
gen_nb_set(Set, Member) :- nb_set_to_list(Set, Members), member(Member, Members).

add_nb_set(Term, Set) :- add_nb_set(Term, Set, _).
add_nb_set(Term, nb_set(Store), New) :-
    (   New == false -> '$store_has'(Store, Term)
    ;   '$store_add'(Store, Term) -> New = true
    ;   New = false
    ).
