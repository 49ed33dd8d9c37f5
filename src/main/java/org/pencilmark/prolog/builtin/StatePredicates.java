package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Clause;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.syntax.Operators;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;

/** The dynamic database, global variables, flags and operators. */
final class StatePredicates extends PredicateGroup {
    StatePredicates(Machine machine) {
        super(machine);
    }

    void install(Random random) {
        action("asserta", 1, goal -> database.assertClause(goal.arg(0), true));
        action("assertz", 1, goal -> database.assertClause(goal.arg(0), false));
        action("assert", 1, goal -> database.assertClause(goal.arg(0), false));
        action("$dynamic", 2, goal -> database.declareDynamic(Terms.atom(goal.arg(0)), Terms.size(goal.arg(1))));
        action("$changeable", 1, goal -> database.dynamic(Terms.callable(goal.arg(0))));
        define("$clause", 3, this::clause);
        action("$erase", 2, goal -> procedure(goal).remove(Handle.content(goal.arg(1), Clause.class)));
        define("$procedure", 1, goal -> {
            List<Procedure> procedures = database.userProcedures();
            return machine.each(goal.arg(0), procedures.stream().map(Procedure::indicator));
        });
        define("$property", 2, goal -> {
            Procedure procedure = procedure(goal);
            String kind = procedure.isDynamic() ? "dynamic" : procedure.isDefined() ? "static" : "built_in";
            return procedure.isCallable()
                    && machine.each(goal.arg(1), Stream.of("defined", kind).map(Atom::new));
        });
        settings(random);
        globals();
    }

    /** The procedure for the head that is a goal's first argument. */
    private Procedure procedure(Goal goal) {
        return database.procedure(Terms.callable(goal.arg(0)));
    }

    private void settings(Random random) {
        Operators operators = machine.operators();
        action("$op", 3, goal -> {
            int priority = Terms.size(goal.arg(0));
            operators.define(priority, Terms.atom(goal.arg(1)), Terms.atom(goal.arg(2)));
        });
        define(
                "current_op",
                3,
                goal -> machine.each(goal.toTerm(), operators.all().stream().map(this::currentOp)));
        action("set_prolog_flag", 2, goal -> {
            if (Atom.is(goal.arg(0), "occurs_check") && !Atom.is(goal.arg(1), "false")) {
                throw Errors.of("unsupported", goal.arg(0), goal.arg(1));
            }
            machine.flags().put(Terms.atom(Terms.callable(goal.arg(0))), new Copier().copy(goal.arg(1)));
        });
        define("current_prolog_flag", 2, goal -> {
            Stream<Term> flags = new TreeMap<>(machine.flags())
                    .entrySet().stream().map(flag -> Compound.pair(new Atom(flag.getKey()), flag.getValue()));
            return machine.each(Compound.pair(goal.arg(0), goal.arg(1)), flags);
        });
        action("$seed", 1, goal -> random.setSeed(Terms.integer(goal.arg(0)).longValue()));
        function("$calls", 1, goal -> new Int(machine.calls()));
        function("get_time", 1, goal -> new Real(System.currentTimeMillis() / 1e3));
        action("halt", 1, goal -> {
            throw new Halt(Terms.integer(goal.arg(0)).intValue());
        });
    }

    private Term currentOp(Operators.Operator op) {
        return new Compound("current_op", new Int(op.priority()), new Atom(op.type()), new Atom(op.name()));
    }

    private void globals() {
        Map<String, Term> values = new HashMap<>();
        action("nb_setval", 2, goal -> {
            values.put(Terms.atom(goal.arg(0)), new Copier().copy(goal.arg(1)));
            bindings.mark();
        });
        action("b_setval", 2, goal -> {
            String name = Terms.atom(goal.arg(0));
            Term before = values.put(name, goal.arg(1));
            bindings.trail().push(() -> values.compute(name, (same, now) -> before));
        });
        Function<Goal, Term> value = goal -> Optional.ofNullable(values.get(Terms.atom(goal.arg(0))))
                .orElseThrow(() -> Errors.existence("variable", goal.arg(0)));
        function("nb_getval", 2, value);
        function("b_getval", 2, value);
    }

    /** '$clause'(Head, Body, Reference), for the user's procedures. */
    private boolean clause(Goal goal) {
        Struct head = Terms.callable(goal.arg(0));
        Procedure procedure = database.procedure(head);
        if (!procedure.isDefined() && procedure.isCallable()) {
            throw Errors.permission("access", "private_procedure", procedure.indicator());
        }
        return machine.each(
                Compound.pair(new Compound(":-", head, goal.arg(1)), goal.arg(2)),
                procedure.clausesFor(head).stream()
                        .map(clause -> Compound.pair(clause.instance(), new Handle(clause))));
    }
}
