package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Sorting, and the list predicates that are called too often to interpret. Their open-ended modes are in lists.pl. */
final class ListPredicates extends PredicateGroup {
    ListPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        define("length", 2, this::length);
        define("append", 3, this::append);
        define("nth0", 3, goal -> nth(goal, 0));
        define("nth1", 3, goal -> nth(goal, 1));
        function("msort", 2, goal -> sorted(goal.arg(0), StandardOrder::compare, false));
        function("sort", 2, goal -> sorted(goal.arg(0), StandardOrder::compare, true));
        function("keysort", 2, goal -> {
            Terms.items(goal.arg(0)).forEach(Terms::pair);
            return sorted(goal.arg(0), byKey(List.of(1)), false);
        });
        function("sort", 4, ListPredicates::sortByKey);
    }

    /** sort(Key, Order, List, Sorted). */
    private static Term sortByKey(Goal goal) {
        String order = Terms.atom(goal.arg(1));
        if (!List.of("@<", "@=<", "@>", "@>=", "<", "=<", ">", ">=").contains(order)) {
            throw Errors.domain("order", goal.arg(1));
        }
        Term key = goal.arg(0);
        List<Term> steps =
                Terms.isList(key) ? Terms.items(key) : Terms.integer(key).longValue() == 0 ? List.of() : List.of(key);
        List<Integer> path = steps.stream()
                .map(step -> Terms.size(Int.from(Arithmetic.positive(step))))
                .toList();
        Terms.items(goal.arg(2)).forEach(item -> key(item, path));
        Comparator<Term> ascending = byKey(path);
        return sorted(goal.arg(2), order.contains("<") ? ascending : ascending.reversed(), !order.contains("="));
    }

    private boolean length(Goal goal) {
        int[] known = {0};
        Term tail = Terms.walk(goal.arg(0), item -> known[0]++);
        if (!(goal.arg(1) instanceof Variable) && Terms.integer(goal.arg(1)).longValue() < 0) {
            throw Errors.domain("not_less_than_zero", goal.arg(1));
        } else if (Terms.isNil(tail)) {
            return unify(goal.arg(1), new Int(known[0]));
        } else if (!(tail instanceof Variable)) {
            throw Errors.type("list", goal.arg(0));
        } else if (goal.arg(1) instanceof Variable) {
            // A list that ends in its own length can never be one.
            return !Terms.isSame(tail, goal.arg(1))
                    && machine.delegate("$lengthen", tail, new Int(known[0]), goal.arg(1));
        }
        int missing = Terms.size(goal.arg(1)) - known[0];
        return missing >= 0 && unify(tail, Terms.list(Terms.freshVariables(missing)));
    }

    private boolean append(Goal goal) {
        List<Term> front = new ArrayList<>();
        return Terms.isNil(Terms.walk(goal.arg(0), front::add))
                ? unify(goal.arg(2), Terms.list(front, goal.arg(1)))
                : machine.delegate("$append", goal.arg(0), goal.arg(1), goal.arg(2));
    }

    private boolean nth(Goal goal, int base) {
        Term rest = goal.arg(1);
        if (goal.arg(0) instanceof Variable) {
            return machine.delegate("$nth", rest, new Int(base), goal.arg(0), goal.arg(2));
        }
        if (Terms.integer(goal.arg(0)).longValue() < 0) {
            return false;
        }
        for (int left = Terms.size(goal.arg(0)) - base; left >= 0; left--) {
            if (rest instanceof Variable) {
                unify(rest, Compound.cons(Variable.create(), Variable.create()));
            }
            if (!(rest.getTerm() instanceof Compound cell && cell.isListCell())) {
                return false;
            } else if (left == 0) {
                return unify(goal.arg(2), cell.arg(0));
            }
            rest = cell.arg(1);
        }
        return false;
    }

    private static Comparator<Term> byKey(List<Integer> path) {
        return Comparator.comparing(term -> key(term, path), StandardOrder::compare);
    }

    /** The part of a term that a path of argument positions, each from 1, leads to. */
    private static Term key(Term term, List<Integer> path) {
        Term part = term;
        for (int position : path) {
            if (Terms.compound(part).getArity() < position) {
                throw Errors.of("existence_error", new Atom("argument"), new Int(position), part);
            }
            part = Terms.compound(part).arg(position - 1);
        }
        return part;
    }

    /** Stable; of equal items, {@code distinct} keeps the first. */
    private static Term sorted(Term list, Comparator<Term> order, boolean distinct) {
        List<Term> kept = new ArrayList<>();
        for (Term item : Terms.items(list).stream().sorted(order).toList()) {
            if (!distinct || kept.isEmpty() || order.compare(kept.get(kept.size() - 1), item) != 0) {
                kept.add(item);
            }
        }
        return Terms.list(kept);
    }
}
