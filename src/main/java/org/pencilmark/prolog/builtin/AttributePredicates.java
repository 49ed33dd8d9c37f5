package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.Map;
import org.pencilmark.prolog.clp.Residuals;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Attributed variables. Binding one calls {@code Module:attr_unify_hook(Value, Other)} for each of its attributes. */
final class AttributePredicates extends PredicateGroup {
    AttributePredicates(Machine machine) {
        super(machine);
    }

    void install() {
        action("put_attr", 3, goal -> {
            if (!(goal.arg(0) instanceof Variable variable)) {
                throw Errors.of("uninstantiation_error", goal.arg(0));
            }
            variable.setAttribute(Terms.atom(goal.arg(1)), goal.arg(2), bindings.trail());
        });
        define("get_attr", 3, goal -> {
            Term value = attributes(goal).get(Terms.atom(goal.arg(1)));
            return value != null && unify(goal.arg(2), value);
        });
        action("del_attr", 2, goal -> {
            if (attributes(goal).containsKey(Terms.atom(goal.arg(1)))) {
                ((Variable) goal.arg(0)).setAttribute(Terms.atom(goal.arg(1)), null, bindings.trail());
            }
        });
        function("$attributes", 2, goal -> Terms.equations(attributes(goal), Atom::new));
        function("$residuals", 2, goal -> Terms.list(Residuals.of(Terms.variables(goal.arg(0)))));
    }

    private static Map<String, Term> attributes(Goal goal) {
        return goal.arg(0) instanceof Variable variable ? variable.attributes() : Map.of();
    }
}
