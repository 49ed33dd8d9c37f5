:- ensure_loaded(show).
:- use_module(library(dcg/basics)).
:- style_check(-singleton).

out(Goal, Text) :- with_output_to(string(Text), Goal).

case((atom_codes(A, "abc"), atom_chars(A, Cs), atom_length(A, N), char_code(C, 0'a))).
case((atom_chars(X, ['1','2']), number_codes(N, " 12"), atom_number('0x1F', H), atom_number('-2.5e1', F))).
case((atom_number(abc, N))).
case((number_codes(N, "1a"))).
case((name(X, `12`), name(Y, `a1`), number_string(N, "42"))).
case((atom_length(123, N), string_length("hello", M), upcase_atom(aB, U), string_lower("Ab", L))).
case((atom_concat(a, 1, X), atom_concat(Y, c, abc), string_concat(a, "b", S))).
case((atom_concat(X, Y, ab))).
case((atom_concat(X, b, Y))).
case((sub_atom(hello, 1, 3, A, S))).
case((sub_atom(banana, B, _, A, ana))).
case((sub_atom(abc, B, L, 0, S))).
case((sub_string("hello", _, 2, 0, S))).
case((atomic_list_concat([a,1,"s",2.5], X), atomic_list_concat([a,b], ', ', Y))).
case((atomic_list_concat(L, '-', 'a--b'))).
case((atomic_list_concat([a,X], Y))).
case((split_string("a, b,,c ", ",", " ", L))).
case((split_string("  a b ", " ", "", L))).
case((split_string("/home//x/", "/", "", L), split_string("  x ", "", " ", M))).
case((split_string(" a  b ", " ", " ", L))).
case((string_chars(S, [a,b]), string_codes(S, Cs), string_to_atom(S, A), text_to_string(hello, T))).
case((term_to_atom(f('A',"s",[1,2]), A), term_to_atom(T, 'p(X, Y, X)'), term_string(U, "1+2"))).
case((atom_to_term('foo(X, Y)', T, Names))).
case((char_type(a, alpha), char_type('1', digit(W)), char_type('A', upper(L)), \+ char_type(a, upper))).
case((char_type(a, to_lower(X)), char_type('A', to_lower(Y)), char_type(a, to_upper(Z)), char_type(a, lower(U)))).
case((X = 0'a, Y = 0''', Z = 0'\n, W = "a\x41\\tb", V = 'it''s', U = `ab`, T = 1_000, S = 16'ff, R = 0b11)).
case((X = - 1, Y = -(1), Z = -1, W = 1 - 1, V = a- -1, integer(Z), compound(Y))).
case((X = f(in, -, [+], dynamic), Y = (- = -), Z = (\+ a), W = [a|[]], U = {})).
case((X = f(a:-b, (c,d)), Y = [(a,b)], Z = (a,b;c->d), W = -(-(a)), V = 1-(2-3), U = 2^3^4, T = -(2)^2)).
case((X = 'hello world', Y = [], Z = '\n', W = a*(b+c), V = f(',', '|', ;), U = - (- 1), T = '$VAR'(27))).
case((out(write_canonical([a+b, 'C', "d"]), T))).
case((out(write_term(1+'A', [quoted(true), ignore_ops(true)]), T))).
case((out((write('a b'), tab(2), put_char(x), nl, writeq('a b'), print([1,"s"])), T))).
case((out(portray_clause(foo(X, Y, X, [1,2], 'A b')), T))).
case((out(portray_clause((p(X) :- q(X), r(X))), T))).
case((format(atom(A), "~w and ~a, ~q ~s ~d ~2d ~D ~i~c~2c~~", [f(x), b, 'C', "abc", 42, 1234, 1234567, x, 65, 66]))).
case((format(atom(A), "~2f ~0f ~4f ~e ~8r ~16R", [3.14159, 2.7, 2, 100.0, 64, 255]))).
case((format(atom(A), "~w~t~8|~w~n~t~w~8|~t~w~t~9+|", [ab, cd, ef, gh]))).
case((format(atom(A), "~`-t~20|~n~t~2f~10|~w~t~*|x", [1.5, abcdefgh, 14]))).
case((format(atom(A), "~w~t~w~10|~w~3+~w~+~w", [a, b, toolong, c, d]))).
case((format(atom(A), "~*c~t~s~t~11|~N~2n", [3, 0'x, "mid"]))).
case((out((write(abc), format("~w~t~6|~w", [d, e])), T))).
case((out((write(abc), format("~w~t~6+~w", [d, e])), T))).
case((out(forall(member(X, [1,22,333]), format("~t~d~4+", [X])), T))).
case((out(forall(member(X, [1,22,333]), format("~|~t~d~4+", [X])), T))).
case((format(atom(A), "~w", hello), format(codes(C), 'a~wc', b), format(string(S), "~a", ["s"]))).
case((format(atom(A), "~w ~w", [a]))).
case((phrase((blanks, integer(I), ",", whites, number(N), string_without(";", S), remainder(R)), ` -12, 2.5e1ab;c`))).
case((phrase((string(A), "=", nonblanks(B), eos), `k=v`), phrase((integer(12), atom(x)), L))).
case((normalize_space(atom(A), "  a   b "), X is lcm(4, 6))).
:- if(fail).
case(first).
:- if(true).
case(nested).
:- endif.
:- elif(true).
case(X = second).
:- else.
case(third).
:- endif.
