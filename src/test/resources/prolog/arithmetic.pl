:- ensure_loaded(show).
:- style_check(-singleton).

case((X is foo)).
case((X is foo(1))).
case((X is foo(a))).
case((X is _)).
case((X is "a")).
case((X is [1])).
case((X is [a])).
case((X is [1,2])).
case((X is ["a"])).
case((X is [1+2])).
case((X is [_])).
case((X is 1/0)).
case((X is 1/0.0)).
case((X is 0/0.0)).
case((X is 0.0/0)).
case((X is 0/0)).
case((X is 1.0/0)).
case((X is 1 mod 0)).
case((X is 1//0)).
case((X is 1 rem 0)).
case((X is 1 div 0)).
case((X is 1.0//2)).
case((X is 1 mod 2.0)).
case((X is 2** -1)).
case((X is 2^ -1)).
case((X is 1^ -1)).
case((X is -1^ -3)).
case((X is 0^ -1)).
case((X is 0** -1)).
case((X is 0^0)).
case((X is 0.0**0)).
case((X is 0.0** -1)).
case((X is 2**0.5)).
case((X is -8**0.5)).
case((X is 2**3.0)).
case((X is 2.0^2)).
case((X is 2**100)).
case((X is 1.0**0)).
case((X is 1**2.0)).
case((X is 2**0.0)).
case((X is inf)).
case((X is -inf)).
case((X is nan)).
case((X is inf-inf)).
case((X is nan+1)).
case((X is inf*0)).
case((X is float(inf))).
case((X is integer(inf))).
case((X is integer(nan))).
case((X is truncate(inf))).
case((X is ceiling(nan))).
case((X is 1e308*10)).
case((X is exp(1000))).
case((X is exp(inf))).
case((X is sqrt(-1))).
case((X is sqrt(inf))).
case((X is log(0))).
case((X is log(0.0))).
case((X is log(-1))).
case((X is log10(1000))).
case((X is asin(2))).
case((X is acos(2))).
case((X is atan2(0,0))).
case((X is atan2(0.0,0.0))).
case((X is atan(1,2))).
case((X is sinh(1))).
case((X is tanh(1))).
case((X is asinh(1))).
case((X is acosh(2))).
case((X is acosh(0))).
case((X is atanh(0.5))).
case((X is atanh(1))).
case((X is sin(nan))).
case((X is inf/inf)).
case((X is nexttoward(1,2))).
case((X is copysign(2,-0.0))).
case((X is max(1,1.0))).
case((X is max(1.0,1))).
case((X is min(1,1.0))).
case((X is min(1.0,1))).
case((X is max(1,nan))).
case((X is min(nan,1))).
case((X is max(0.0,-0.0))).
case((X is min(0.0,-0.0))).
case((X is sign(-0.0))).
case((X is -(0.0))).
case((X is abs(-0.0))).
case((X is msb(0))).
case((X is msb(-1))).
case((X is msb(1.0))).
case((X is lsb(12))).
case((X is lsb(0))).
case((X is popcount(-1))).
case((X is popcount(255))).
case((X is getbit(5,2))).
case((X is getbit(-1,2))).
case((X is getbit(5,-1))).
case((X is powm(2,100,7))).
case((X is powm(2,-1,7))).
case((X is powm(2,3,0))).
case((X is powm(-2,3,5))).
case((X is gcd(0,0))).
case((X is gcd(-4,6))).
case((X is gcd(1.0,2))).
case((X is lcm(4,6))).
case((X is truncate(1e20))).
case((X is round(-2.5))).
case((X is integer(2.5))).
case((X is float_integer_part(3))).
case((X is float_fractional_part(3))).
case((X is float_integer_part(-2.5))).
case((X is float_fractional_part(-2.5))).
case((X is \ 1.0)).
case((X is 1<< -1)).
case((X is -1>>100)).
case((X is 1<<100)).
case((X is 1.0<<2)).
case((X is 5 xor 3)).
case((X is e)).
case((X is pi())).
case((X is eval(1+2))).
case((X is 10**400/10**399)).
case((X is 10**400/(3*10**399))).
case((X is float(10**400))).
case((X is 10**400+1.0)).
case((X is 7/2)).
case((X is -7//2)).
case((X is 4/2)).
case((X is 4/2.0)).
case((X is 1e15)).
case((X is 1e14)).
case((X is 1.0e-5)).
case((X is 1e100)).
case((X is 1.5e-7)).
case((X is 0.0001)).
case((X is 123456789012345.6)).
case((X is 1**(10**20))).
case((X is log(10**400))).
case((X is sqrt(10**400))).
case((nan =:= nan)).
case((nan =\= nan)).
case((nan < 1)).
case((nan > 1)).
case((nan >= nan)).
case((1 =:= 1.0)).
case((9007199254740993 =:= 9007199254740992.0)).
case((9007199254740993 > 9007199254740992.0)).
case((a < 1)).
case((_ < 1)).
case((10**400 > 1.0)).
case((10**400 < inf)).
case((X is nan, X == X)).
case((0.0 == -0.0)).
case((compare(O,0.0,-0.0))).
case((compare(O,1,1.0))).
case((X is nan, msort([1,X,0.5,a,"s",f(x),[],_,'Z'],L))).
case((compare(a,1,2))).
case((compare(1,1,2))).
case((compare(O,"a",a))).
case((compare(O,f(),f))).
case((compare(O,f(),g()))).
case((succ(_,_))).
case((succ(a,_))).
case((succ(_,a))).
case((succ(-1,_))).
case((succ(_,0))).
case((succ(_,-1))).
case((succ(1,a))).
case((succ(1.0,_))).
case((succ(3,X))).
case((succ(X,4))).
case((plus(_,_,1))).
case((plus(1,a,_))).
case((plus(1.5,1,X))).
case((plus(1,X,3))).
case((plus(1+1,1,X))).
case((divmod(-7,2,Q,R))).
case((divmod(1,0,Q,R))).
case((divmod(1.0,2,Q,R))).
case((nth_integer_root_and_remainder(2,27,R,M))).
case((nth_integer_root_and_remainder(3,-28,R,M))).
case((nth_integer_root_and_remainder(2,-4,R,M))).
case((nth_integer_root_and_remainder(0,4,R,M))).
case((rational(1))).
case((rational(1.0))).
case((X is 1/2.0)).
case((X is 0/2.0)).
case((X is 2.0/inf)).
case((X is abs(-inf))).
case((X is max(inf,1))).
case((X is min(inf,1))).
case((X is nan*1)).
case((X is float(nan))).
case((X is 1.0**2)).
case((X is 1.0**2.0)).
case((X is 0**2.0)).
case((X is 0.0**2)).
case((X is -1**2.0)).
case((X is 2.0^0)).
case((X is copysign(2,-1))).
case((X is copysign(2.0,-1))).
case((X is max(nan,1))).
case((X is min(1,nan))).
case((X is log(inf))).
case((X is sign(nan))).
case((X is truncate(1.5))).
case((X is nexttoward(1,0))).
