% library(plunit). A unit is a module that sees the one round it, and whose term_expansion/2 collects the tests.

begin_tests(Unit) :- begin_tests(Unit, []).
begin_tests(Unit, Options) :-
    must_be(atom, Unit), '$test_options'(Options, Given), prolog_load_context(module, Outer), atom_concat(plunit_, Unit, Module),
    retractall('$plunit':'$unit'(Unit, _, _, _)), retractall('$plunit':'$test'(Unit, _, _, _, _)),
    assertz('$plunit':'$unit'(Unit, Module, Outer, Given)),
    '$start_part'(Module),
    retractall(Module:term_expansion(_, _)),
    assertz(Module:( term_expansion(Clause, []) :- '$collect_test'(Unit, Clause) )).
end_tests(Unit) :-
    prolog_load_context(module, Module),
    ( clause('$plunit':'$unit'(Unit, Module, Outer, _), true) -> '$resume_module'(Outer) ; existence_error(open_unit, Unit) ).

'$collect_test'(Unit, Clause) :-
    ( Clause = (Head :- Body) -> true ; Head = Clause, Body = true ),
    ( Head = test(Name) -> Options = [] ; Head = test(Name, Options) ), !,
    '$test_options'(Options, Given), source_location(File, Line), expand_goal(Body, Goal),
    assertz('$plunit':'$test'(Unit, Name, Given, Goal, File:Line)).

'$test_options'(Options, Checked) :- ( is_list(Options) -> List = Options ; List = [Options] ), maplist('$test_option', List, Checked).
'$test_option'(Option, Checked) :-
    must_be(callable, Option), functor(Option, Name, Arity),
    (   memberchk(Name/Arity, [(=)/2, (==)/2, (=:=)/2, (=@=)/2]) -> Checked = true(Option)
    ;   Option = error(Formal) -> Checked = throws(error(Formal, _))
    ;   Option = error(Formal, Context) -> Checked = throws(error(Formal, Context))
    ;   Option = exception(Ball) -> Checked = throws(Ball)
    ;   Option == false -> Checked = fail
    ;   memberchk(Name/Arity, [true/0, true/1, fail/0, nondet/0, throws/1, all/1, set/1, blocked/1, fixme/1, condition/1,
                               forall/1, setup/1, cleanup/1, sto/1, timeout/1])
    ->  Checked = Option
    ;   domain_error(test_option, Option)
    ).

% Reports on standard error, and fails if a test does.
run_tests :- findall(Unit, clause('$plunit':'$unit'(Unit, _, _, _), true), Units), run_tests(Units).
run_tests(Which) :-
    ( is_list(Which) -> List = Which ; List = [Which] ), maplist('$run_unit', List, Lists), append(Lists, Outcomes),
    forall(( member(Outcome, [blocked, failed, passed]), include(==(Outcome), Outcomes, [First|Rest]), length([First|Rest], Count) ),
           ( ( Count =:= 1 -> Noun = test ; Noun = tests ), format(user_error, "% ~d ~w ~w~n", [Count, Noun, Outcome]) )),
    \+ memberchk(failed, Outcomes).

'$run_unit'(Which, Outcomes) :-
    ( Which = Unit:Names -> true ; Unit = Which ),
    ( clause('$plunit':'$unit'(Unit, Module, _, Options), true) -> true ; existence_error(unit, Unit) ),
    findall(Outcome, '$guarded'(Module, Options, '$unit_outcome'(Unit, Names, Module, Outcome), Outcome), Found),
    maplist('$outcome', Found, Outcomes).
'$outcome'(Verdict, Outcome) :- functor(Verdict, Outcome, _).
'$unit_outcome'(Unit, Names, Module, Outcome) :-
    clause('$plunit':'$test'(Unit, Name, Options, Goal, Place), true),
    ( is_list(Names) -> memberchk(Name, Names) ; Names = Name ),
    ( memberchk(forall(Generator), Options) -> Module:Generator ; true ),
    catch('$guarded'(Module, Options, '$verdict'(Module, Options, Goal, Verdict), Verdict), Ball, Verdict = failed("raised ~q", [Ball])),
    '$report_test'(Verdict, Place, Name, Outcome).

% Runs a goal between the setup and the cleanup, unless the options block it. Fails if their condition does.
'$guarded'(Module, Options, Goal, Verdict) :-
    (   ( memberchk(blocked(_), Options) ; memberchk(fixme(_), Options) ) -> Verdict = blocked
    ;   option(condition(Condition), Options, true), option(setup(Setup), Options, true), option(cleanup(Cleanup), Options, true),
        once(Module:Condition),
        ( Module:Setup -> call_cleanup(Goal, Module:Cleanup) ; Verdict = failed("its setup failed", []) )
    ).

'$verdict'(Module, Options, Goal, Verdict) :-
    (   memberchk(throws(Expected), Options)
    ->  catch(ignore(Module:Goal), Ball, true),
        (   var(Ball) -> Verdict = failed("expected ~q, but it raised nothing", [Expected])
        ;   subsumes_term(Expected, Ball) -> Verdict = passed
        ;   Verdict = failed("expected ~q, but it raised ~q", [Expected, Ball])
        )
    ;   memberchk(fail, Options) -> ( Module:Goal -> Verdict = failed("it succeeded, but must fail", []) ; Verdict = passed )
    ;   member(Option, Options), Option =.. [Kind, Comparison], memberchk(Kind, [all, set])
    ->  Comparison =.. [Relation, Template, Wanted], findall(Template, Module:Goal, Found),
        ( Kind == set -> sort(Found, Got), sort(Wanted, Expected) ; Got = Found, Expected = Wanted ),
        ( maplist(Module:Relation, Got, Expected) -> Verdict = passed ; Verdict = failed("expected ~q, but got ~q", [Expected, Got]) )
    ;   call_cleanup(Module:Goal, Ended = true), ( ( nonvar(Ended) ; memberchk(nondet, Options) ) -> Passed = passed ; Passed = open )
    ->  ( member(true(Check), Options), \+ Module:Check -> Verdict = failed("wrong answer: ~q does not hold", [Check]) ; Verdict = Passed )
    ;   Verdict = failed("failed", [])
    ).

'$report_test'(passed, _, _, passed).
'$report_test'(blocked, _, _, blocked).
'$report_test'(open, File:Line, Name, passed) :-
    format(user_error, "~w:~d: warning: test ~q succeeded with a choice point~n", [File, Line, Name]).
'$report_test'(failed(Cause, Details), File:Line, Name, failed) :-
    format(user_error, "~w:~d: test ~q: ", [File, Line, Name]), format(user_error, Cause, Details), nl(user_error).
