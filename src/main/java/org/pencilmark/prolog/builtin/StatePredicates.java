package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;

/** Global variables, operators, chance and time. */
final class StatePredicates extends PredicateGroup {
    private static final long NAP_NANOS = 2_000_000;

    StatePredicates(Machine machine) {
        super(machine);
    }

    void install(RandomNumbers random) {
        settings(random);
        globals();
        alarms();
    }

    private void settings(RandomNumbers random) {
        action("$seed", 1, goal -> {
            random.setSeed(Terms.integer(goal.arg(0)).longValue());
            database.noteChange();
        });
        function("$calls", 1, goal -> new Int(machine.calls()));
        function("get_time", 1, goal -> new Real(System.currentTimeMillis() / 1e3));
        long start = System.nanoTime();
        function("$uptime", 1, goal -> new Int((System.nanoTime() - start) / 1_000_000));
        action("sleep", 1, goal -> sleep(goal.arg(0)));
        action("halt", 1, goal -> {
            throw new Halt(Terms.integer(goal.arg(0)).intValue());
        });
    }

    /** In short naps, so that the timeout still ends it. */
    private void sleep(Term seconds) {
        if (!Terms.isNumber(seconds)) {
            throw Errors.type("float", seconds);
        }
        for (long start = System.nanoTime(); System.nanoTime() - start < 1e9 * Terms.real(seconds); ) {
            machine.check();
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    private void globals() {
        Map<String, Term> values = new TreeMap<>();
        action("nb_setval", 2, goal -> {
            values.put(Terms.atom(goal.arg(0)), Copier.lasting(goal.arg(1)));
            database.noteChange();
        });
        action("b_setval", 2, goal -> {
            String name = Terms.atom(goal.arg(0));
            Term before = values.put(name, goal.arg(1));
            bindings.trail().push(() -> values.compute(name, (same, now) -> before));
        });
        action("nb_delete", 1, goal -> {
            values.remove(Terms.atom(goal.arg(0)));
            database.noteChange();
        });
        Function<Goal, Term> value = goal -> Optional.ofNullable(values.get(Terms.atom(goal.arg(0))))
                .orElseThrow(() -> Errors.existence("variable", goal.arg(0)));
        function("nb_getval", 2, value);
        function("b_getval", 2, value);
        function("$globals", 1, goal -> Terms.equations(values, Atom::new));
    }

    /** The inside of call_with_time_limit/2. */
    private void alarms() {
        function("$set_alarm", 2, goal -> {
            long end = System.nanoTime() + (long) (1e9 * Terms.real(goal.arg(0)));
            Runnable alarm = () -> {
                if (System.nanoTime() - end > 0) {
                    throw new PrologException(new Atom("time_limit_exceeded"));
                }
            };
            machine.alarms().add(alarm);
            bindings.trail().push(() -> machine.alarms().remove(alarm));
            return new Handle(alarm);
        });
        action("$stop_alarm", 1, goal -> machine.alarms().remove(Handle.content(goal.arg(0), Runnable.class)));
    }
}
