package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.CycleGuard;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * The usual case of list predicates that inner loops call, which Java does many times faster than clauses. Any other
 * case, and any error, is left to lists.pl.
 */
final class ListShortcuts extends PredicateGroup {
    /** A longer list is built by clauses, since the limit on memory is checked between their calls. */
    private static final int LONGEST_NUMLIST = 1 << 20;

    /** Deep enough to tell most keys apart, and an end to the comparison of cyclic terms. */
    private static final int CLASH_DEPTH = 12;

    ListShortcuts(Machine machine) {
        super(machine);
    }

    void install() {
        define("memberchk", 2, this::memberchk);
        define("reverse", 2, this::reverse);
        define("last", 2, this::last);
        define("numlist", 3, this::numlist);
        define("nth0", 4, goal -> takeNth(goal, 0, "nonneg"));
        define("nth1", 4, goal -> takeNth(goal, 1, "positive_integer"));
        function("flatten", 2, goal -> flatten(goal.arg(0)));
        define("sum_list", 2, goal -> reduce(goal, Long::sum, "$sum_list"));
        define("max_list", 2, goal -> reduce(goal, Math::max, "$max_list"));
        define("min_list", 2, goal -> reduce(goal, Math::min, "$min_list"));
    }

    /** Skips the items that cannot match. Unifying may wake goals, so clauses try the first that can. */
    private boolean memberchk(Goal goal) {
        Term wanted = goal.arg(0);
        Term rest = goal.arg(1);
        for (CycleGuard guard = new CycleGuard(); rest instanceof Compound cell && cell.isListCell(); guard.step()) {
            if (!clash(wanted, cell.arg(0), CLASH_DEPTH)) {
                break;
            }
            rest = cell.arg(1);
        }
        return !Terms.isNil(rest) && machine.delegate("$memberchk", rest, wanted);
    }

    /** True only if the terms cannot unify. */
    private static boolean clash(Term a, Term b, int depth) {
        if (a instanceof Variable || b instanceof Variable || depth == 0) {
            return false;
        } else if (!(a instanceof Compound x && b instanceof Compound y)) {
            return StandardOrder.compare(a, b) != 0;
        } else if (x.is(y.getName(), y.getArity())) {
            for (int i = 0; i < x.getArity(); i++) {
                if (clash(x.arg(i), y.arg(i), depth - 1)) {
                    return true;
                }
            }
            return false;
        }
        return true;
    }

    private boolean reverse(Goal goal) {
        List<Term> items = new ArrayList<>();
        if (!Terms.isNil(Terms.walk(goal.arg(0), items::add))) {
            return machine.delegate("$reverse", goal.arg(0), goal.arg(1));
        }
        Collections.reverse(items);
        return unify(goal.arg(1), Terms.list(items));
    }

    private boolean last(Goal goal) {
        List<Term> items = new ArrayList<>();
        return Terms.isNil(Terms.walk(goal.arg(0), items::add))
                ? !items.isEmpty() && unify(goal.arg(1), items.get(items.size() - 1))
                : machine.delegate("$last", goal.arg(0), goal.arg(1));
    }

    private boolean numlist(Goal goal) {
        if (!isShort(goal.arg(0))
                || !isShort(goal.arg(1))
                || value(goal.arg(1)) - value(goal.arg(0)) > LONGEST_NUMLIST) {
            return machine.delegate("$numlist", goal.arg(0), goal.arg(1), goal.arg(2));
        }
        Term list = Atom.NIL;
        long low = value(goal.arg(0));
        for (long n = value(goal.arg(1)); n >= low; n--) {
            list = Compound.cons(new Int(n), list);
        }
        return !Terms.isNil(list) && unify(goal.arg(2), list);
    }

    /** For a given index into a list that is known so far. */
    private boolean takeNth(Goal goal, int base, String indexType) {
        long wanted = isShort(goal.arg(0)) ? value(goal.arg(0)) - base : -1;
        List<Term> front = new ArrayList<>();
        Term rest = goal.arg(1);
        while (wanted >= 0 && rest instanceof Compound cell && cell.isListCell()) {
            if (front.size() == wanted) {
                return unify(goal.arg(2), cell.arg(0)) && unify(goal.arg(3), Terms.list(front, cell.arg(1)));
            }
            front.add(cell.arg(0));
            rest = cell.arg(1);
        }
        return machine.delegate(
                "$take_nth", new Atom(indexType), new Int(base), goal.arg(0), goal.arg(1), goal.arg(2), goal.arg(3));
    }

    private static Term flatten(Term nested) {
        List<Term> leaves = new ArrayList<>();
        Deque<Term> waiting = new ArrayDeque<>(List.of(nested));
        for (CycleGuard guard = new CycleGuard(); !waiting.isEmpty(); ) {
            Term next = waiting.pop();
            if (next instanceof Compound cell && cell.isListCell()) {
                guard.step();
                waiting.push(cell.arg(1));
                waiting.push(cell.arg(0));
            } else if (!Terms.isNil(next)) {
                leaves.add(next);
            }
        }
        return Terms.list(leaves);
    }

    private boolean reduce(Goal goal, LongBinaryOperator operation, String otherwise) {
        List<Term> items = new ArrayList<>();
        if (!Terms.isNil(Terms.walk(goal.arg(0), items::add)) || items.isEmpty()) {
            return machine.delegate(otherwise, goal.arg(0), goal.arg(1));
        }
        long result = 0;
        for (int i = 0; i < items.size(); i++) {
            if (!isShort(items.get(i))) {
                return machine.delegate(otherwise, goal.arg(0), goal.arg(1));
            }
            result = i == 0 ? value(items.get(i)) : operation.applyAsLong(result, value(items.get(i)));
        }
        return unify(goal.arg(1), new Int(result));
    }

    /** An integer of 32 bits. No list has so many of them that their sum overflows. */
    private static boolean isShort(Term term) {
        return term instanceof Int integer && integer.longValue() == (int) integer.longValue();
    }

    private static long value(Term integer) {
        return ((Int) integer).longValue();
    }
}
