:- ensure_loaded(show).
:- style_check(-singleton).

case((X = 1.0Inf)).
case((X = -1.0Inf)).
case((X = 1.5NaN)).
case((X = 0'')).
case((X = 0''')).
case((X = 'a\x41\b')).
case((X = f(a:-b))).
case((X = [a:-b|c])).
case((X = - - 1)).
case((X = -(1))).
case((X = -(-(1)))).
case((X = - a)).
case((X = 1 - -1)).
case((X = -(-(a)))).
case((X = f(- , a))).
case((X = [-])).
case((X = -(-))).
case((X = 1-(2-3))).
case((X = (a,b))).
case((X = f((a,b)))).
case((X = (a:-b,c;d->e))).
case((X = {a,b})).
case((X = '{}'(a,b))).
case((X = 2**3)).
case((X = -(2)**3)).
case((X = (-2)**3)).
case((X = -2^2)).
case((X = - (2^2))).
case((X = f(;))).
case((X = (a;b))).
case((X = f(','))).
case((X = '|'(a,b))).
case((X = f('|'))).
case((X = a:b:c)).
case((X = (a:b):c)).
case((X = (dynamic a,b))).
case((X = 1 rdiv 2)).
case((X = f(a)mod g(b))).
case((X = (a+b)mod(c+d))).
case((X = [a]mod[b])).
case((X = a- (-1))).
case((X = 1*(2+3))).
case((X = -(a+b))).
case((X = -[1])).
case((X = $a)).
case((X = $)).
case((X = (a=>b))).
case((X = (a:=b))).
case((X = "a'b\"")).
case((X = '/*')).
case((X = '%')).
case((X = [](a))).
case((X = 'a b'(c))).
case((X = f(:-))).
case((X = [:-|:-])).
case((X = 1.0e+3)).
case((X = f( ))).
case((X = 1 000)).
case((X = (a- - -b))).
case((X = (- + 1))).
case((X = (* = *))).
case((X = 1+a:b)).
case((X = @(a))).
case((X = (a->b))).
case((X = (a is b))).
case((X = (a@<b))).
case((X = 1.0-2)).
case((X = (1 = :- ))).
case((X = f(dynamic a))).
case((X = -(3)*2)).
case((X= -(a)*2)).
case((X = 1-(-(1)))).
case((X = 2-(-a))).
case((X = - (-1))).
case((X = +(1))).
case((X = + 1)).
case((X = +1)).
case((write_canonical(f(X,Y,X,'$VAR'(1),"s",'a b',[1,2],1+2,{a})))).
case((print('$VAR'(1)))).
case((writeq('$VAR'(1)))).
case((write('$VAR'('Foo')))).
case((print('$VAR'('Foo')))).
case((writeq('$VAR'('_')))).
case((write('$VAR'(-1)))).
case((write_term('$VAR'('Foo'),[numbervars(true),quoted(true)]))).
case((write_term([1,2,3,4,5,6,7],[max_depth(3)]))).
case((write_term([1,2,3,4,5,6,7],[max_depth(5)]))).
case((write_term([1,2],[max_depth(1)]))).
case((write_term([1,2],[max_depth(2)]))).
case((write_term([1,2],[max_depth(3)]))).
case((write_term(f(g(h(i(j))),a,[a,b,c]),[max_depth(3)]))).
case((write_term(1+2+3+4+5,[max_depth(2)]))).
case((write_term([f(g(a)),f(g(b)),c],[max_depth(4)]))).
case((write_term(f(X,Y),[variable_names(['A'=X,'B'=Y])]))).
case((write_term(a,[fullstop(true)]))).
case((write_term(+,[fullstop(true),nl(true)]))).
case((write_term(a,[nl(true)]))).
case((write_term(a:-b,[priority(999)]))).
case((write_term([1+2,{a}],[ignore_ops(true)]))).
case((write_term(f(a+b,(c:-d,e),[1,2|x],-a,1-2),[spacing(next_argument)]))).
case((write_term(f(a+b,(c:-d,e),a=b),[portray(true),spacing(next_argument)]))).
case((write_term(a,_))).
case((write_term(a,[_]))).
case((write_term(a,foo))).
case((write_term(a,[foo]))).
case((write_term(a,[foo(1)]))).
case((write_term(a,[quoted(x)]))).
case((write_term(a,[quoted(_)]))).
case((write_term('a b',[quoted=true]))).
case((write_term(a,[max_depth(a)]))).
case((write_term(X,[variable_names([1=X])]))).
case((X is inf, write(X), print(X), write_canonical(X), format("~w ~a ~2f ~e ~g",[X,X,X,X,X]), atom_length(X,L))).
case((X is nan, write(X), writeq(X))).
case((write(foo,a))).
case((write(_,a))).
case((write(1,a))).
case((write(f(x),a))).
case((write(user_input,a))).
case((nl(user_input))).
case((put_char(1))).
case((put_char(_))).
case((put_char(ab))).
case((put_char(65))).
case((put_code(a))).
case((put_code(-1))).
case((get_char(user_output,_))).
case((writef("a%wb%dc\\n%s %p\\l",[1,2,`xy`,'A b']))).
case((writef('%5l|%5r|%5c|%n%r',[a,b,c,65,x,3]))).
case((writef('%w %w 100\\% \\65 \\t\\\\ \\q',[a]))).
case((write_length(f(a),L,[]))).
case((format("~w",a))).
case((format("~w ~w",[a]))).
case((format("~w",[a,b]))).
case((format("a~zb",[a]))).
case((format("~d",[a]))).
case((format("~d",[1.0]))).
case((format("~d",[1+2]))).
case((format("~d",[_]))).
case((format("~2d ~D ~2D",[5,1234567,-1234567]))).
case((format("~a",[f(x)]))).
case((format("~a",[_]))).
case((format("~s",[abc]))).
case((format("~s",[1]))).
case((format("~s",["abc"]))).
case((format("~c~3c",[65,66]))).
case((format("~2f ~0f ~0f ~f",[1,0.5,2.5,1.5]))).
case((format("~2f ~1f ~2f",[-0.001,0.25,1.005]))).
case((format("~2f",[a]))).
case((format("~e ~3e ~g ~g ~g ~3g",[1.5,100,1.5,1e10,0.00001,2.0]))).
case((format("~20e",[0.1]))).
case((format("~8r ~16R",[8,255]))).
case((format("~r",[1]))).
case((format("~:d",[1000000]))).
case((format("a~@b",[write(x)]))).
case((format("a~@b",[fail]))).
case((format("a~@b",[X=1]))).
case((format("a~@b",[throw(x)]))).
case((format("~W",[f('A',1),[quoted(true),spacing(next_argument)]]))).
case((format("~k",[f(X,X,_,[a])]))).
case((format("~i~w",[a,b]))).
case((format(_,[]))).
case((format(f(x),[]))).
case((format(12,[]))).
case((format(atom(A),"~ta~t~tb~11|c~`-t~20|",[]))).
case((format(atom(A),"a\tb~20|c",[]))).
case((format(atom(A),"abcdef~3|g~4+h",[]))).
case((format(codes(H,T),"ab",[]))).
case((format(chars(H,T),"ab",[]))).
case((with_output_to(codes(H,T),write(a)))).
case((with_output_to(foo,write(a)))).
case((with_output_to(_,write(a)))).
case((with_output_to(string(S),fail))).
case((with_output_to(string(S),(current_output(_O),write(_O,a),line_position(_O,P))), fail)).
case((with_output_to(string(S),member(X,[1,2])))).
case((assertz((portray(secret(_)) :- write(hidden))), print(f(secret(1),'A',[secret(2)],1+secret(3))), format("~p",[secret(1)]), write_term(secret(1),[portray(true)]))).
case((portray_clause(foo))).
case((portray_clause(f(X,Y,X,"s",'a b',[1,2|Z],a+b,a=b,(a:-b),-(1),{a,b},1-2,a:b,(a,b),'$VAR'(1))))).
case((portray_clause((a(X):-b(X),(c->d;e),\+f,\+ (g,h),(i;j,k),(l*->m;n->o;p),(q->r),X is 1+2*3,X=[a],X<2,X,m:g,!)))).
case((portray_clause((a:-(b;c))))).
case((portray_clause((a:- (b,(c;d)->e;\+ (f;g)))))).
case((portray_clause((a:-forall(b,(c,d)),findall(X,(p(X);q),L),catch(a,L,true))))).
case((portray_clause((:-a,b)))).
case((portray_clause((:-dynamic a/1)))).
case((portray_clause((a-->b,c,{d})))).
case((portray_clause((a,b=>c,d)))).
case((portray_clause((a,b)))).
case((portray_clause([1,2,3]))).
case((portray_clause(X))).
case((portray_clause(+))).
case((portray_clause("s"))).
case((portray_clause(a=b))).
case((portray_clause((a:-true)))).
case((portray_clause((a:-(b,c),d)))).
case((portray_clause(f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb,g(cccccccccccccccccccccc,d))))).
case((portray_clause((a:-f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb,g(cccccccccccccccccccccc,d)))))).
case((portray_clause([[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9]]))).
case((assertz(ll(1,_)),assertz((ll(X,Y):-X>1,ll(Y,_))),listing(ll/2),listing([ll]))).
case((write_canonical([X,{a,b},- 1,-(a),1-2,'$VAR'('A'),_,X]))).
case((write_term({a},[ignore_ops(true)]))).
case((print('$VAR'(foo)))).
case((writeq('$VAR'('Foo')))).
case((writeq('$VAR'("Foo")))).
case((write('$VAR'('a b')))).
case((writeq('$VAR'(27)))).
case((write_term([a,b,c],[max_depth(3)]))).
case((write_term([a,b,c],[max_depth(4)]))).
case((write_term([a,b|c],[max_depth(3)]))).
case((write_term(f(a),[max_depth(1)]))).
case((write_term(- - -a,[max_depth(2)]))).
case((write_term({a,b},[max_depth(2)]))).
case((format("~s",[[a,b]]))).
case((format("~d",[2.0*2]))).
case((format("~0e",[15.5]))).
case((format("~g",[100000.5]))).
case((format("~2f",[10**30]))).
case((format("~8|a~n",[]))).
case((format("~w~30|~w~n",[a,b]))).
case((format("~ia",[]))).
case((format("~c",[-1]))).
case((format("~q",[[]]))).
case((format("~h",[1.0]))).
case((writef("%w",a))).
case((writef(`a`))).
case((writef('%w',[]))).
case((writef('%f|%q|%5L|',[a,b]))).
case((portray_clause((a:-{b,c})))).
case((portray_clause((a:-X={b,c},f({a}),X)))).
case((portray_clause((a:- \+ \+ b, call((a,b)), once((a;b)), ignore(a), findall(X,(a,b),X), setof(X,Y^(p(X,Y),q),_))))).
case((portray_clause((a-->[b],"c",(d;e),\+f,{g,h},!)))).
case((portray_clause(m:(a:-b)))).
case((portray_clause((a:-b= +)))).
case((portray_clause((a:- X is Y- -1, Y = (a:-b), X = (a,b), -X)))).
case((portray_clause(user_output,f('$VAR'('Foo'),"a\nb")))).
case((print_message_lines(user_output,'P ',['a~w'-[1],nl,b]))).
case((print(a,b))).
case((print(user_output,a))).
case((tab(user_output,2))).
case((nl(_))).
case((forall(between(36, 38, N), ( length(L, N), maplist(=(x), L), portray_clause((a :- f(L))) )))).
case((X = [a, b|X], with_output_to(string(S), write_term(X, [max_depth(6)])), writeln(S), fail)).
case((swritef(S, '%w-%w', [a, b]))).
case((assertz((message_hook(note(N), warning, _) :- writeln(N))), print_message(warning, note(1)))).
case((term_to_atom(T, 'foo(X, bar()). ignored'))).
