:- ensure_loaded(show).
:- style_check(-singleton).

% Keys in an order that brings about every kind of rotation.
keys(Step, Keys) :- findall(K, ( between(1, 36, I), K is I * I * Step mod 37 + I mod 2 * 37 ), Keys).
put(K, Before, After) :- put_assoc(K, Before, v, After).
remove(K, Before, After) :- ( del_assoc(K, Before, _, After) -> true ; After = Before ).
shape(t, t).
shape(t(K, _, B, L, R), Shape) :- shape(L, X), shape(R, Y), ( X-Y == t-t -> Shape = K ; Shape =.. [B, X, K, Y] ).
churned(Step, Count, Shape) :-
    keys(Step, Keys), foldl(put, Keys, t, Full),
    keys(5, Others), length(Some, Count), append(Some, _, Others), foldl(remove, Some, Full, Tree),
    is_assoc(Tree), shape(Tree, Nested), format(atom(Shape), "~k", [Nested]).
built(N, Tree) :- findall(K-v, between(1, N, K), Pairs), list_to_assoc(Pairs, Tree).
assoc(A) :- list_to_assoc([b-2,a-1,d-4,c-3], A).
rb(Goal, Pairs) :- list_to_rbtree([b-2,a-1,d-4,c-3], T), call(Goal, T, New), is_rbtree(New), rb_visit(New, Pairs).
rb(Goal) :- list_to_rbtree([b-2,a-1,d-4,c-3], T), call(Goal, T).
heap(H) :- list_to_heap([2-a,1-b,2-c,3-d,1-e,2-f,1-g], H).
graph([1-[3,5],2-[4],3-[],4-[5],5-[],6-[1,2]]).
total(_-V, Before, After) :- After is Before + V.
table(Goal, Pairs) :- ht_new(T), ht_put(T, a, 1), ht_put(T, b, 2), call(Goal, T), ht_pairs(T, Pairs).
set(Terms, Size, List) :- empty_nb_set(S), forall(member(X, Terms), add_nb_set(X, S)), size_nb_set(S, Size), nb_set_to_list(S, List).

case((member(Step, [1,2,7]), member(Count, [0,9,20,30]), churned(Step, Count, Shape))).
case((between(0, 9, N), built(N, T))).
case((assoc(A), get_assoc(c, A, V), \+ get_assoc(e, A, _))).
case((assoc(A), get_assoc(c, A, V, B, x))).
case((assoc(A), put_assoc(a, A, x, B))).
case((assoc(A), gen_assoc(K, A, V), V > 2)).
case((assoc(A), min_assoc(A, K, V), max_assoc(A, J, U))).
case((assoc(A), del_min_assoc(A, K, V, B), del_max_assoc(B, J, U, C))).
case((assoc(A), del_assoc(b, A, 3, B))).
case((assoc(A), map_assoc(integer, A), map_assoc(succ, A, B))).
case((assoc(A), assoc_to_keys(A, K), assoc_to_values(A, V), assoc_to_list(A, L))).
case(list_to_assoc([a-1,a-2], A)).
case(ord_list_to_assoc([b-1,a-2], A)).
case(ord_list_to_assoc([a-1,b-2], A)).
case((member(A, [t, _, foo, t(a,1,<,t,t), t(a,1,-,t,t), t(a,1,<,t(b,1,-,t,t),t)]), is_assoc(A))).

case(rb([T,N]>>rb_insert(T, e, 5, N), L)).
case(rb([T,N]>>rb_insert_new(T, a, 5, N), L)).
case(rb([T,N]>>rb_update(T, a, 5, N), L)).
case(rb([T,N]>>rb_update(T, z, 5, N), L)).
case(rb([T,N]>>rb_apply(T, b, succ, N), L)).
case(rb([T,N]>>rb_delete(T, b, N), L)).
case(rb({K,V}/[T,N]>>rb_del_min(T, K, V, N), L)).
case(rb({K,V}/[T,N]>>rb_del_max(T, K, V, N), L)).
case(rb([T,N]>>rb_map(T, succ, N), L)).
case(rb([T,N]>>rb_partial_map(T, [a,c], succ, N), L)).
case(rb({P}/[T,N]>>rb_clone(T, N, P), L)).
case(rb([_,N]>>rb_new(N), L)).
case(rb(rb_in(K, V))).
case(rb(rb_lookup(c, V))).
case(rb({A,B}/[T]>>(rb_min(T, A, _), rb_max(T, B, _), rb_map(T, integer), \+ rb_empty(T)))).
case((member(K, [a,b,bb,c,d]), rb({N,V}/[T]>>rb_next(T, K, N, V)))).
case((member(K, [a,b,c,d]), rb({N,V}/[T]>>rb_previous(T, K, N, V)))).
case(rb({S,N,K}/[T]>>(rb_fold(total, T, 0, S), rb_size(T, N), rb_keys(T, K)))).

case((heap(H), is_heap(H), heap_to_list(H, L), heap_size(H, N))).
case((heap(H), get_from_heap(H, P, K, R), min_of_heap(R, A, B, C, D))).
case((heap(H), delete_from_heap(H, P, c, R))).
case((heap(H), singleton_heap(S, 1, z), merge_heaps(S, H, M), min_of_heap(M, P, K))).
case((empty_heap(H), \+ get_from_heap(H, _, _, _), add_to_heap(H, 1, a, J))).

case(vertices_edges_to_ugraph([9], [2-1,1-3,1-2,2-1], G)).
case((graph(G), vertices(G, V), edges(G, E), neighbours(6, G, N), neighbors(3, G, M))).
case((graph(G), add_vertices(G, [0,3], A), add_edges(A, [0-1,7-3], B))).
case((graph(G), del_vertices(G, [5,2], A), del_edges(A, [6-1,9-9], B))).
case((graph(G), transpose_ugraph(G, T), ugraph_union(G, T, U))).
case((graph(G), complement(G, C), compose(G, G, D))).
case((graph(G), reachable(2, G, R), transitive_closure(G, C), connect_ugraph(G, S, H))).
case(transitive_closure([a-[b],b-[a]], C)).
case((graph(G), top_sort(G, L))).
case(top_sort([a-[d],b-[c,d,e],c-[],d-[],e-[],f-[]], L)).
case(top_sort([a-[b],b-[a]], L)).

case(set([b,a,b,f(_),f(_),1,1.0], N, L)).
case(\+ \+ (empty_nb_set(S), add_nb_set(a, S, true), add_nb_set(a, S, false), gen_nb_set(S, a))).
case(table([T]>>(ht_put(T, a, 3), ht_put_new(T, c, 4), \+ ht_put_new(T, b, 0), ht_size(T, 3)), L)).
case(table([T]>>(ht_put(T, a, 3), fail ; ht_del(T, b, 2), ht_keys(T, [a])), L)).
case(table([T]>>(ht_update(T, a, O, f(O)), ht_put(T, z, [x|R], [], R), ht_get(T, b, 2), once(ht_gen(T, z, _))), L)).

case(sub_term(X, f(a,g(b)))).
case((T = f(X,g(Y,X)), occurrences_of_var(X, T, N), occurrences_of_term(g(_,_), T, M), contains_var(Y, T), free_of_var(Z, T))).
case((contains_term(g(X), f(g(1),g(2))), free_of_term(h, f(a)))).
case((variant(f(X), f(Y)), subsumes_chk(f(_), f(a)), subsumes(g(Z), g(1)))).
case(term_subsumer(f(a,b,a,g(c)), f(x,b,x,g(d)), G)).
case((same_functor(T, f(a,b), N), mapargs(succ, f(1,2), U))).
case(mapsubterms([a,z]>>true, f(a,[a,X],g(b)), T)).
case(mapsubterms_var([V,z]>>var(V), f(a,X), T)).
case(foldsubterms([X,A,B]>>(integer(X), B is A + X), f(1,[2,g(3)]), 0, S)).
case((varnumbers(f('$VAR'(0),'$VAR'(1),'$VAR'(0)), f(a,b,X)), max_var_number(f('$VAR'(7)), 0, M))).
case(varnumbers_names(f('$VAR'(y),'$VAR'(x),'$VAR'(y)), f(1,2,Z), Names)).
case((comma_list((a,(b,c),d), L), comma_list(C, [x,y,z]), semicolon_list((a;b), M))).
