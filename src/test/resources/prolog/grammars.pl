:- ensure_loaded(show).
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).
:- style_check(-singleton).

% parsed(Grammar, Text, Rest) and written(Grammar, Text) keep lists of codes out of the answers.
parsed(Grammar, Text, Rest) :- string_codes(Text, Codes), phrase(Grammar, Codes, Left), string_codes(Rest, Left).
written(Grammar, Text) :- phrase(Grammar, Codes), string_codes(Text, Codes).

item(X) --> [X].
pair(G, A, B) --> call(G, A), call(G, B).
soft(X) --> ( ( [X] ; [_, X] ) *-> [] ; { X = none } ).
peek(X), [X] --> [X].
not_a --> \+ [a], [_].
either --> ( [a] | [b] ), {}.
qualified(X) --> user:item(X).
run(G) --> G.
front(T) --> [a|T].

case(phrase(pair(item, A, B), [1,2])).
case(phrase(soft(X), [a,b], R)).
case(phrase(soft(X), [], R)).
case(phrase(peek(X), [a,b], R)).
case((member(X, [a,b]), phrase(not_a, [X]))).
case(phrase(either, L)).
case(phrase(qualified(X), [a])).
case(phrase(run(([a], "b", item(X))), [a,98,c])).
case(phrase(front([b]), L)).
case(phrase(([a], ! ; [b]), L)).
case(phrase(_, [])).
case(phrase(1, [])).
case(phrase(item(_), foo)).
case(phrase(item(_), [a], foo)).
case(phrase([a|b], _)).
case(call_dcg((succ, succ), 0, N)).
case(dcg_translate_rule((a --> b, [c], {d}, !), C)).
case(dcg_translate_rule((_ --> a), C)).
case(dcg_translate_rule((a --> 1), C)).
case(dcg_translate_rule(((a ; b) --> c), C)).

case(parsed((blanks, nonblanks(W), whites, eol), " \n ab \t\r\nc", R)).
case(parsed((blank, white, nonblank(C), blanks_to_nl), "\n x  \n y", R)).
case(parsed((string(S), ",", remainder(T), eos), "a,b,c", R)).
case(parsed(string_without(",;", S), "ab;c", R)).
case(parsed(string_without(`,`, S), "ab", R)).
case(parsed((alpha_to_lower(A), alpha_to_lower(B)), "Ab1", R)).
case(parsed(prolog_var_name(N), "_Ab1 c", R)).
case(parsed((digit(D), digits(Ds)), "123a", R)).
case((member(T, ["12a", "-3", "+4", "-", "a"]), parsed(integer(N), T, R))).
case(parsed(integer(12), "123", R)).
case((member(T, ["1", "-1.5x", "1.e", "2e3", "2.5E-1"]), parsed(number(N), T, R))).
case((member(T, ["1.25,", "1"]), parsed(float(X), T, R))).
case(parsed((xdigit(A), xdigits(B)), "fA0g", R)).
case((member(T, ["ff", "-1A"]), parsed(xinteger(N), T, R))).
case(written((integer(-3), blanks, atom(f(x)), number(1.5), float(2.0), xinteger(255), whites), T)).
case(written(digit(D), T)).

case(phrase(sequence(item, L), [a,b], R)).
case(parsed(sequence(integer, `,`, L), "1,2,3;", R)).
case(parsed(sequence(integer, `,`, L), "1,2,", R)).
case(parsed(sequence(integer, `,`, L), "x", R)).
case(parsed(sequence(`[`, integer, (`,`, blanks), `]`, L), "[1, 2]x", R)).
case(written(sequence(`(`, atom, `, `, `)`, [a,b]), T)).
case(written(sequence(integer, [1,2]), T)).
case((member(T, ["1", "x"]), parsed(optional(integer(N), { N = 0 }), T, R))).
case(written(foreach(between(1, 3, X), integer(X)), T)).
case(written(foreach(member(X, [a,b]), atom(X), `-`), T)).
