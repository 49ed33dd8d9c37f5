package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Clause;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;

/** The dynamic database, global variables, flags and operators. */
final class StatePredicates {
    private StatePredicates() {}

    static void install(Database database, Random random) {
        action(database, "asserta", 1, (machine, goal) -> database.assertClause(goal.arg(0), true));
        action(database, "assertz", 1, (machine, goal) -> database.assertClause(goal.arg(0), false));
        action(database, "assert", 1, (machine, goal) -> database.assertClause(goal.arg(0), false));
        action(
                database,
                "$dynamic",
                2,
                (machine, goal) -> database.declareDynamic(Terms.atom(goal.arg(0)), Terms.size(goal.arg(1))));
        action(database, "$changeable", 1, (machine, goal) -> database.dynamic(Terms.callable(goal.arg(0))));
        database.builtin("$clause", 3, StatePredicates::clause);
        database.builtin("$erase", 2, (machine, goal) -> {
            database.procedure(Terms.callable(goal.arg(0))).remove(Handle.content(goal.arg(1), Clause.class));
            return true;
        });
        database.builtin(
                "$procedure",
                1,
                (machine, goal) -> machine.each(
                        goal.arg(0), database.userProcedures().stream().map(Procedure::indicator)));
        database.builtin("$property", 2, (machine, goal) -> {
            Procedure procedure = database.procedure(Terms.callable(goal.arg(0)));
            String kind = procedure.isDynamic() ? "dynamic" : procedure.isDefined() ? "static" : "built_in";
            return procedure.isCallable()
                    && machine.each(goal.arg(1), Stream.of("defined", kind).map(Atom::new));
        });
        settings(database, random);
    }

    private static void settings(Database database, Random random) {
        action(
                database,
                "$op",
                3,
                (machine, goal) -> machine.operators()
                        .define(Terms.size(goal.arg(0)), Terms.atom(goal.arg(1)), Terms.atom(goal.arg(2))));
        database.builtin(
                "current_op",
                3,
                (machine, goal) -> machine.each(
                        goal.toTerm(),
                        machine.operators().all().stream()
                                .map(op -> new Compound(
                                        "current_op",
                                        new Int(op.priority()),
                                        new Atom(op.type()),
                                        new Atom(op.name())))));
        action(database, "set_prolog_flag", 2, (machine, goal) -> {
            if (Atom.is(goal.arg(0), "occurs_check") && !Atom.is(goal.arg(1), "false")) {
                throw Errors.of("unsupported", goal.arg(0), goal.arg(1));
            }
            machine.flags().put(Terms.atom(Terms.callable(goal.arg(0))), new Copier().copy(goal.arg(1)));
        });
        database.builtin(
                "current_prolog_flag",
                2,
                (machine, goal) -> machine.each(
                        Compound.pair(goal.arg(0), goal.arg(1)),
                        new TreeMap<>(machine.flags())
                                .entrySet().stream()
                                        .map(flag -> Compound.pair(new Atom(flag.getKey()), flag.getValue()))));
        action(
                database,
                "$seed",
                1,
                (machine, goal) -> random.setSeed(Terms.integer(goal.arg(0)).longValue()));
        database.builtin("$calls", 1, (machine, goal) -> machine.unify(goal.arg(0), new Int(machine.calls())));
        database.builtin(
                "get_time",
                1,
                (machine, goal) -> machine.unify(goal.arg(0), new Real(System.currentTimeMillis() / 1e3)));
        action(database, "halt", 1, (machine, goal) -> {
            throw new Halt(Terms.integer(goal.arg(0)).intValue());
        });
        globals(database);
    }

    /** A predicate that always succeeds. */
    static void action(Database database, String name, int arity, BiConsumer<Machine, Goal> effect) {
        database.builtin(name, arity, (machine, goal) -> {
            effect.accept(machine, goal);
            return true;
        });
    }

    private static void globals(Database database) {
        Map<String, Term> values = new HashMap<>();
        action(database, "nb_setval", 2, (machine, goal) -> {
            values.put(Terms.atom(goal.arg(0)), new Copier().copy(goal.arg(1)));
            machine.bindings().mark();
        });
        action(database, "b_setval", 2, (machine, goal) -> {
            String name = Terms.atom(goal.arg(0));
            Term before = values.put(name, goal.arg(1));
            machine.bindings().trail().push(() -> values.compute(name, (same, now) -> before));
        });
        for (String name : List.of("nb_getval", "b_getval")) {
            database.builtin(
                    name,
                    2,
                    (machine, goal) -> machine.unify(
                            goal.arg(1),
                            Optional.ofNullable(values.get(Terms.atom(goal.arg(0))))
                                    .orElseThrow(() -> Errors.existence("variable", goal.arg(0)))));
        }
    }

    /** '$clause'(Head, Body, Reference), for the user's procedures. */
    private static boolean clause(Machine machine, Goal goal) {
        Struct head = Terms.callable(goal.arg(0));
        Procedure procedure = machine.database().procedure(head);
        if (!procedure.isDefined() && procedure.isCallable()) {
            throw Errors.permission("access", "private_procedure", procedure.indicator());
        }
        return machine.each(
                Compound.pair(new Compound(":-", head, goal.arg(1)), goal.arg(2)),
                procedure.clausesFor(head).stream()
                        .map(clause -> Compound.pair(clause.instance(), new Handle(clause))));
    }
}
