package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.syntax.Operators.Operator;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** op/3 and current_op/3. All modules share one table of operators. */
final class OperatorPredicates extends PredicateGroup {
    private static final Set<String> TYPES = Set.of("fx", "fy", "xf", "yf", "xfx", "xfy", "yfx");

    OperatorPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        action("op", 3, goal -> declare(priority(goal.arg(0)), type(goal.arg(1)), unqualified(goal.arg(2))));
        define("current_op", 3, this::current);
    }

    private void declare(int priority, String type, Term names) {
        for (Term item : names instanceof Atom && !Terms.isNil(names) ? List.of(names) : Terms.items(names)) {
            String name = Terms.atom(unqualified(item));
            if (name.equals(",")) {
                throw Errors.permission("modify", "operator", item);
            } else if (name.equals("|") && (type.length() < 3 || (priority > 0 && priority <= 1000))) {
                throw Errors.permission("create", "operator", item);
            }
            machine.operators().define(priority, type, name);
            database.noteChange();
        }
    }

    private boolean current(Goal goal) {
        Term name = unqualified(goal.arg(2));
        Stream<Operator> found = machine.operators().all().stream();
        if (!(goal.arg(0) instanceof Variable)) {
            int priority = priority(goal.arg(0));
            found = found.filter(operator -> operator.priority() == priority);
        }
        if (!(goal.arg(1) instanceof Variable)) {
            String type = type(goal.arg(1));
            found = found.filter(operator -> operator.type().equals(type));
        }
        if (!(name instanceof Variable)) {
            String text = Terms.atom(name);
            found = found.filter(operator -> operator.name().equals(text));
        }
        return machine.each(
                new Compound("op", goal.arg(0), goal.arg(1), name),
                found.map(operator -> new Compound(
                        "op", new Int(operator.priority()), new Atom(operator.type()), new Atom(operator.name()))));
    }

    private static Term unqualified(Term name) {
        return name instanceof Compound qualified && qualified.is(":", 2) ? qualified.arg(1) : name;
    }

    private static int priority(Term term) {
        long priority = Terms.integer(term).longValue();
        if (priority < 0 || priority > 1200) {
            throw Errors.domain("operator_priority", term);
        }
        return (int) priority;
    }

    private static String type(Term term) {
        if (!TYPES.contains(Terms.atom(term))) {
            throw Errors.domain("operator_specifier", term);
        }
        return Terms.atom(term);
    }
}
