package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.CycleGuard;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.TermHash;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The predicates that look through a whole term: for its variables, for a cycle, or to hash it. */
final class WholeTermPredicates extends PredicateGroup {
    private static final int HASH_MASK = (1 << 24) - 1;

    WholeTermPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        define("numbervars", 4, this::number);
        function("term_singletons", 2, goal -> {
            Map<Variable, Integer> counts = Terms.occurrences(goal.arg(0));
            counts.values().removeIf(count -> count > 1);
            return Terms.list(List.copyOf(counts.keySet()));
        });
        define("=@=", 2, goal -> areVariants(goal.arg(0), goal.arg(1), new HashMap<>(), new HashMap<>()));
        define(
                "same_term",
                2,
                goal -> goal.arg(0) instanceof Compound
                        ? Terms.isSame(goal.arg(0), goal.arg(1))
                        : StandardOrder.compare(goal.arg(0), goal.arg(1)) == 0);
        define("cyclic_term", 1, goal -> isCyclic(goal.arg(0), new IdentityHashMap<>()));
        define(
                "term_hash",
                2,
                goal -> !Terms.variables(goal.arg(0)).isEmpty()
                        || unify(
                                goal.arg(1),
                                new Int(new TermHash(goal.arg(0), Integer.MAX_VALUE).value() & HASH_MASK)));
    }

    /** numbervars(Term, Start, End, Options). */
    private boolean number(Goal goal) {
        long next = Terms.integer(goal.arg(1)).longValue();
        Options options = new Options(goal.arg(3));
        String name = options.atom("functor_name", "$VAR");
        boolean skipsConstrained = options.atom("attvar", "bind").equals("skip");
        for (Map.Entry<Variable, Integer> variable :
                Terms.occurrences(goal.arg(0)).entrySet()) {
            if (!(skipsConstrained && variable.getKey().isConstrained())) {
                Term label = variable.getValue() == 1 && options.isTrue("singletons") ? new Atom("_") : new Int(next++);
                if (!unify(variable.getKey(), new Compound(name, label))) {
                    return false;
                }
            }
        }
        return unify(goal.arg(2), new Int(next));
    }

    /** The maps give each side's variables their numbers, in order of first appearance. */
    private static boolean areVariants(
            Term first, Term second, Map<Variable, Integer> left, Map<Variable, Integer> right) {
        Term a = first;
        Term b = second;
        for (CycleGuard guard = new CycleGuard();
                a instanceof Compound x && b instanceof Compound y && x.getArity() > 0;
                guard.step()) {
            if (!y.is(x.getName(), x.getArity())) {
                return false;
            }
            int last = x.getArity() - 1;
            for (int i = 0; i < last; i++) {
                if (!areVariants(x.arg(i), y.arg(i), left, right)) {
                    return false;
                }
            }
            a = x.arg(last);
            b = y.arg(last);
        }
        if (a instanceof Variable x && b instanceof Variable y) {
            left.putIfAbsent(x, left.size());
            right.putIfAbsent(y, right.size());
            return Objects.equals(left.get(x), right.get(y));
        }
        return StandardOrder.compare(a, b) == 0;
    }

    /** The map says of each compound met so far whether the walk is still inside it. */
    private static boolean isCyclic(Term term, IdentityHashMap<Term, Boolean> inside) {
        List<Term> spine = new ArrayList<>();
        Term rest = term;
        while (rest instanceof Compound compound && compound.getArity() > 0 && !inside.containsKey(rest)) {
            inside.put(compound, true);
            spine.add(compound);
            for (int i = 0; i < compound.getArity() - 1; i++) {
                if (isCyclic(compound.arg(i), inside)) {
                    return true;
                }
            }
            rest = compound.arg(compound.getArity() - 1);
        }
        boolean cyclic = inside.getOrDefault(rest, false);
        spine.forEach(compound -> inside.put(compound, false));
        return cyclic;
    }
}
