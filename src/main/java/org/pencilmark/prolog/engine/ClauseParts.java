package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.Arrays;
import org.pencilmark.prolog.engine.PrologModule.Qualified;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * A fact or a rule, taken apart.
 *
 * @param module where the body's goals belong
 * @param singleSided whether it is written with {@code =>}, so that its head binds no variable of a goal
 */
public record ClauseParts(Qualified head, Term body, PrologModule module, boolean singleSided) {
    public static ClauseParts of(Term clause, PrologModule context) {
        Qualified whole = context.strip(clause);
        PrologModule module = whole.module();
        if (!(whole.term() instanceof Compound rule && (rule.is(":-", 2) || rule.is("=>", 2)))) {
            return new ClauseParts(whole, Atom.TRUE, module, false);
        } else if (rule.is(":-", 2)) {
            return new ClauseParts(module.strip(rule.arg(0)), rule.arg(1), module, false);
        }
        Term committed = new Compound(",", new Atom("!"), rule.arg(1));
        if (!(rule.arg(0) instanceof Compound guarded && guarded.is(",", 2))) {
            return new ClauseParts(module.strip(rule.arg(0)), committed, module, true);
        }
        Qualified head = module.strip(guarded.arg(0));
        Term guard = matching(guarded.arg(1), Terms.arguments(head.callable()));
        return new ClauseParts(head, new Compound(",", guard, committed), module, true);
    }

    /** A guard that starts with {@code Argument = Pattern} matches that as the head would. */
    private static Term matching(Term guard, Term[] arguments) {
        if (!(guard instanceof Compound goal)) {
            return guard;
        } else if (goal.is(",", 2)) {
            Term first = matching(goal.arg(0), arguments);
            return Terms.isSame(first, goal.arg(0))
                    ? guard
                    : new Compound(",", first, matching(goal.arg(1), arguments));
        }
        boolean matches = goal.is("=", 2)
                && goal.arg(0) instanceof Variable variable
                && Arrays.stream(arguments).anyMatch(variable::equals)
                && !(goal.arg(1) instanceof Variable);
        return matches ? new Compound(",", new Compound("subsumes_term", goal.arg(1), goal.arg(0)), guard) : guard;
    }
}
