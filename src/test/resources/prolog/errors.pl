:- ensure_loaded(show).
:- style_check(-singleton).

all(Template, Goal, List) :- findall(Template, Goal, List).

case((functor(_,_,_))).
case((functor(_,foo,_))).
case((functor(_,_,1))).
case((functor(X,foo,-1))).
case((functor(X,foo,a))).
case((functor(X,f(a),1))).
case((functor(X,f(a),0))).
case((functor(X,1.5,1))).
case((functor(X,"s",1))).
case((functor(X,1.5,0))).
case((functor(X,[],1))).
case((functor(f(),N,A))).
case((functor([a],N,A))).
case((functor(f(),N,A,T))).
case((functor(X,f,0,compound))).
case((functor(a,N,A,T))).
case((functor(1,N,A,T))).
case((arg(_,a,_))).
case((arg(a,f(a),_))).
case((arg(-1,f(a),_))).
case((arg(0,f(a),_))).
case((arg(1,_,_))).
case((arg(N,f(),_))).
case((_ =.. _)).
case((_ =.. [a|_])).
case((_ =.. [_,a])).
case((_ =.. [])).
case((_ =.. [1,a])).
case((_ =.. [f(a),a])).
case((_ =.. [f(a)])).
case((_ =.. foo)).
case((_ =.. [a|b])).
case((f(a) =.. foo)).
case((f() =.. L)).
case((X =.. ["s",a])).
case((X =.. [1])).
case((a =.. [])).
case((compound_name_arguments(X,f,[]))).
case((compound_name_arguments(f(),N,A))).
case((compound_name_arguments(f,N,A))).
case((compound_name_arguments(_,_,[a]))).
case((compound_name_arguments(X,1,[a]))).
case((compound_name_arguments(X,f,_))).
case((compound_name_arity(X,f,0))).
case((compound_name_arity(f,N,A))).
case((compound_name_arity(X,f,2))).
case((compound_name_arity(f(),N,A))).
case((compound(f()))).
case((atom(f()))).
case((f() = f)).
case((f() = f())).
case((f() == f())).
case((copy_term(g(f()),X))).
case((term_variables(g(f(),X),L))).
case((ground(f()))).
case((findall(X,member(X,[f()]),L))).
case((assertz(zz(f())), zz(X))).
case((callable(f()))).
case((term_variables(f(X,Y),L,T))).
case((term_variables(f(X),foo))).
case((setarg(0,f(a),b))).
case((setarg(-1,f(a),b))).
case((T=f(X,Y,X), numbervars(T,0,E))).
case((numbervars(f(_),a,_))).
case((T=f(X,Y,X), numbervars(T,0,E,[singletons(true)]))).
case((term_singletons(f(X,Y,X),L), L==[Y])).
case((nonground(f(a,X),V), V==X)).
case((acyclic_term(f(a)))).
case((cyclic_term(f(a)))).
case((T=f(a), same_term(T,T))).
case((same_term(f(a),f(a)))).
case((blob(a,T))).
case((callable([]))).
case((f(X,Y) =@= f(A,A))).
case((f(X,'$VAR'(0)) =@= f('$VAR'(0),Y))).
case((tab(a))).
case((tab(-1))).
case((tab(1.0))).
case((tab(1+1))).
case((length(_,-1))).
case((length([a],-1))).
case((length(a,_))).
case((length([a|b],_))).
case((length(_,a))).
case((length([a],a))).
case((length(L,L))).
case((length([a|T],T))).
case((length([a|T],0))).
case((length(_,1.0))).
case((sort(_,_))).
case((sort(a,_))).
case((sort([a|_],_))).
case((sort([b,a],foo))).
case((msort([a|b],_))).
case((keysort([a],_))).
case((keysort([_],_))).
case((keysort([a-1|_],_))).
case((sort(1,@<,[a,b],_))).
case((sort(1,@<,[a],_))).
case((sort(3,@<,[f(a),f(b)],_))).
case((sort(-1,@<,[a],_))).
case((sort(0,foo,[a],_))).
case((sort(0,<,[b,a,b],L))).
case((sort(0,>=,[b,a,b],L))).
case((sort([1,1],@<,[f(g(2)),f(g(1))],L))).
case((nth0(-1,[a],_))).
case((nth1(a,[a],_))).
case((nth1(0,[a],_))).
case((op(1201,xfx,a))).
case((op(-1,xfx,a))).
case((op(a,xfx,a))).
case((op(_,xfx,a))).
case((op(1,_,a))).
case((op(1,foo,a))).
case((op(1,1,a))).
case((op(1,xfx,_))).
case((op(1,xfx,1))).
case((op(1,xfx,[_]))).
case((op(1,xfx,f(a)))).
case((op(1,xfx,','))).
case((op(1,xfx,'|'))).
case((current_op(1201,_,_))).
case((current_op(a,_,_))).
case((current_op(_,foo,_))).
case((current_op(_,1,_))).
case((current_op(_,_,1))).
case((atom_length(_,_))).
case((atom_length(f(a),_))).
case((atom_length(123,L))).
case((atom_length(a,a))).
case((atom_length(a,-1))).
case((atom_length([a,b],L))).
case((atom_length([],L))).
case((string_length([a,b],L))).
case((string_length(f(a),L))).
case((string_length([],L))).
case((atom_chars(_,_))).
case((atom_chars(_,[a|_]))).
case((atom_chars(_,[a,_]))).
case((atom_chars(_,[a,f(b)]))).
case((atom_chars(_,[a,bc]))).
case((atom_chars(X,[a,1]))).
case((atom_chars(X,[97,b]))).
case((atom_chars(_,oops))).
case((atom_chars(X,"ab"))).
case((atom_chars(f(a),_))).
case((atom_chars(f(a),[a]))).
case((atom_chars(X,['1']))).
case((atom_chars(12,L))).
case((atom_chars(ab,[a|T]))).
case((atom_chars(ab,`ab`))).
case((atom_chars(ab,"ab"))).
case((atom_chars(ab,foo))).
case((atom_chars([a],L))).
case((atom_chars(X,[]))).
case((atom_chars(X,[a|b]))).
case((atom_codes(X,[-1]))).
case((atom_codes(X,[97,-1]))).
case((atom_codes(X,[1114112]))).
case((atom_codes(X,[a,b]))).
case((atom_codes(X,12))).
case((atom_codes(ab,[a,b]))).
case((atom_codes(X,[1.0]))).
case((atom_chars(X,["a"]))).
case((string_chars(X,abc))).
case((string_codes(X,"abc"))).
case((string_chars([a,b],L))).
case((string_codes(12,L))).
case((string_chars(_,_))).
case((string_chars(f(x),_))).
case((string_codes([],L))).
case((char_code(_,_))).
case((char_code(ab,_))).
case((char_code(1,_))).
case((char_code(_,a))).
case((char_code(_,-1))).
case((char_code(a,a))).
case((char_code(_,1114112))).
case((char_code("a",X))).
case((number_codes(_,_))).
case((number_codes(a,_))).
case((number_codes(a,`1`))).
case((number_codes(X,` 12`))).
case((number_codes(X,`12 `))).
case((number_codes(X,`- 1`))).
case((number_codes(X,`+1`))).
case((number_codes(X,`0x1A`))).
case((number_codes(X,`0'a`))).
case((number_codes(X,`1e10`))).
case((number_codes(X,`1.`))).
case((number_codes(X,`/* */1`))).
case((number_codes(X,[]))).
case((number_codes(X,"12"))).
case((number_codes(X,foo))).
case((number_codes(X,'12'))).
case((number_codes(7,`007`))).
case((number_chars(1.5,['1','.','5','0']))).
case((number_chars(X,[a|_]))).
case((number_chars(X,['1',_]))).
case((number_chars(12,['1',X]))).
case((number_chars(X,[1]))).
case((number_chars(1,[a]))).
case((number_codes(X,`1.0Inf`))).
case((number_codes(X,`inf`))).
case((number_codes(X,`1_000`))).
case((number_codes(X,`1 000`))).
case((atom_number(_,_))).
case((atom_number(a,X))).
case((atom_number(12,X))).
case((atom_number(' 12',X))).
case((atom_number("12",X))).
case((atom_number(X,12))).
case((atom_number(X,a))).
case((atom_number('-0x1A',X))).
case((atom_number('+1',X))).
case((atom_number('',X))).
case((atom_number(f(x),X))).
case((atom_number(`12`,X))).
case((number_string(X," 12 "))).
case((number_string(X,"a"))).
case((number_string(12,S))).
case((number_string(_,_))).
case((number_string(X,`12`))).
case((number_string(a,S))).
case((atom_string(_,_))).
case((atom_string(X,12))).
case((atom_string(12,S))).
case((atom_string([a,b],S))).
case((atom_string(f(x),S))).
case((atom_string([],S))).
case((atom_string(a,a))).
case((term_to_atom(X,''))).
case((term_to_atom(f('$VAR'(1),'a b',"s"),A))).
case((term_to_atom(X,'a. b'))).
case((term_to_atom(1+2,'1 + 2'))).
case((term_to_atom(X,12))).
case((term_string(T,"f(X,Y)",[variable_names(V)]))).
case((term_string('a b'+1,S,[quoted(false)]))).
case((atom_to_term(_,_,_))).
case((read_term_from_atom('f(X)',T,[]))).
case((name(X,`12`))).
case((name(X,`a`))).
case((name(X,` 1`))).
case((name(_,_))).
case((name(f(x),_))).
case((name(X,[]))).
case((upcase_atom(_,_))).
case((upcase_atom(X,'A'))).
case((upcase_atom(1,X))).
case((upcase_atom(f(x),X))).
case((string_upper(_,_))).
case((string_lower("AB",ab))).
case((string_to_atom(X,a))).
case((string_to_atom("a",X))).
case((string_to_atom(`ab`,X))).
case((text_to_string(a,S))).
case((text_to_string([],S))).
case((text_to_string(1,S))).
case((text_to_string(_,S))).
case((text_to_string(f(x),S))).
case((string_code(0,abc,X))).
case((string_code(-1,abc,X))).
case((string_code(2,abc,X))).
case((string_code(_,abc,X))).
case((get_string_code(1,"abc",X))).
case((get_string_code(4,"abc",X))).
case((atom_concat(_,_,_))).
case((atom_concat(a,_,_))).
case((atom_concat(f(a),b,_))).
case((atom_concat(_,_,f(a)))).
case((atom_concat(a,b,f(a)))).
case((atom_concat(1,2,X))).
case((atom_concat(1,2,12))).
case((atom_concat(X,2,12))).
case((atom_concat([a],b,X))).
case((all(X-X,atom_concat(X,X,abab),L))).
case((string_concat([a],b,X))).
case((string_concat(f(x),b,X))).
case((string_concat(a,X,ab))).
case((sub_atom(_,_,_,_,_))).
case((sub_atom(f(a),_,_,_,_))).
case((sub_atom(abc,a,_,_,_))).
case((sub_atom(abc,_,a,_,_))).
case((sub_atom(abc,_,_,a,_))).
case((sub_atom(abc,_,_,_,f(x)))).
case((sub_atom(abc,-1,_,_,_))).
case((sub_atom(abc,_,-1,_,_))).
case((sub_atom(abc,_,_,-1,_))).
case((sub_atom(123,B,_,_,2))).
case((sub_atom([a,b],0,1,_,S))).
case((sub_string([a,b],0,1,_,S))).
case((sub_atom_icasechk('ABC',S,bc))).
case((atomic_list_concat(_,_))).
case((atomic_list_concat([a,_],_))).
case((atomic_list_concat([a,f(x)],_))).
case((atomic_list_concat([a,[b]],X))).
case((atomic_list_concat([a,f(_)],X))).
case((atomic_list_concat(foo,X))).
case((atomic_list_concat([a|_],X))).
case((atomic_list_concat(L,'',abc))).
case((atomic_list_concat([a,B],',','a,b'))).
case((atomic_list_concat([1,B],',','1,2'))).
case((atomic_list_concat(L,_,a))).
case((atomic_list_concat(L,',',_))).
case((atomic_list_concat(L,',',''))).
case((atomic_list_concat([a,B],ab))).
case((atomic_list_concat([1,2],12))).
case((atomics_to_string([a,1,"b"],S))).
case((split_string("/a//b/","/","/",L))).
case((split_string(" a b "," "," ",L))).
case((split_string("a,  ,b",","," ",L))).
case((split_string("a  b"," "," ",L))).
case((split_string(_,"","",L))).
case((split_string(12,"","",L))).
case((split_string("",",","",L))).
case((normalize_space(atom(A),"  a \r b "))).
case((string_lines(S,["a","b"]))).
case((string_lines("a\nb\n",L))).
case((char_type(a,foo))).
case((char_type(_,_))).
case((char_type(ab,alpha))).
case((char_type(X,to_lower(a)))).
case((char_type(a,to_lower(X)))).
case((char_type('A',to_lower(X)))).
case((char_type(a,to_upper(X)))).
case((char_type('A',to_upper(X)))).
case((char_type(X,to_upper('A')))).
case((all(X,char_type(X,to_lower(a)),L))).
case((all(X,char_type(X,to_upper(a)),L))).
case((all(X,char_type(X,to_lower('A')),L))).
case((all(X,char_type(X,to_upper('A')),L))).
case((char_type('A',to_lower(a)))).
case((char_type(a,to_lower('A')))).
case((char_type(a,to_upper('A')))).
case((char_type('A',to_upper(a)))).
case((char_type(X,upper(a)))).
case((char_type(X,lower('A')))).
case((char_type('A',upper(X)))).
case((code_type(0'a,lower(X)))).
case((code_type(a,lower(X)))).
case((code_type(X,digit(5)))).
case((char_type(X,xdigit(11)))).
case((code_type(-1,end_of_file))).
case((code_type(-1,space))).
case((all(T,char_type('(',T),L))).
case((all(T,char_type('\n',T),L))).
case((forall(member(T,[alnum,alpha,csym,csymf,ascii,white,cntrl,digit,space,graph,print,upper,lower,punct,end_of_line,newline,period,quote,paren,prolog_var_start,prolog_atom_start,prolog_identifier_continue,prolog_symbol,decimal]),(catch(aggregate_all(count,(between(0,127,C),code_type(C,T)),N),_,N=e),write(T-N),write(' '))))).
case((sort(1,@>=,[f(1,a),f(1,b)],L))).
case((atom_length(a,1.0))).
case((atom_to_term('p(X, Y, X)',T,B))).
case((term_to_atom(T,'  '))).
case((term_string(f('$VAR'(1)),S))).
case((atomic_list_concat([a,b],1,X))).
case((atomic_list_concat([a],"a"))).
case((atom_string(a,"a"))).
case((atomic_concat(a,1,X))).
case((char_type(X,paren(')')))).
case((char_type(a,upper('A')))).
case((char_type('A',upper(a)))).
case((char_type(a,lower('A')))).
case((char_type(a,to_upper(a)))).
case((char_type(a,to_lower(a)))).
case((char_type('A',to_upper('A')))).
case((char_type('A',to_lower('A')))).
case((code_type(0'A,to_lower(X)))).
case((code_type(X,to_lower(0'A)))).
case((code_type(X,upper(a)))).
case((char_type(a,width(W)))).
case((number_string(X," 12"))).
case((number_string(X,"12\n"))).
case((number_codes(X,`1\n`))).
case((X = f(1 000))).
case((upcase_atom(a,"A"))).
case((string_code(1,12,X))).
case((atom_length("ab",X))).
case((unify_with_occurs_check(f(),f()))).
case((is_list([a|_]))).
case((apply(succ,[1,X]))).
case((setarg(2,f(a),b))).
case((arg(1,f(a),b))).
case((length(L,-1))).
case((string(`a`))).
case((atom_chars(X,['a'|"b"]))).
case((read_term_from_atom('',X,[]))).
case((sub_string("hello",1,3,A,"ell"))).
case((string_concat(1,2,"12"))).
case((term_to_atom(1,1))).
