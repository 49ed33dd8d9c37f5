package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.CycleGuard;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The merges of ordered sets for ordsets.pl, and the store behind nb_set.pl, distinct/2 and findnsols/4. */
final class SetPredicates extends PredicateGroup {
    /** Which of two sets an item is in. */
    private enum Place {
        FIRST,
        SECOND,
        BOTH
    }

    /** Copies of terms, in the order in which they came. Backtracking does not undo a change. */
    private static final class TermStore {
        final Set<TermVariant> items = new LinkedHashSet<>();
        private final List<Variable> standard = new ArrayList<>();

        /** Constraints are left out. */
        TermVariant variant(Term term) {
            return new TermVariant(new Copier().copy(term), standard);
        }
    }

    SetPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        merging("ord_union", EnumSet.allOf(Place.class));
        merging("ord_intersection", EnumSet.of(Place.BOTH));
        merging("ord_subtract", EnumSet.of(Place.FIRST));
        merging("ord_symdiff", EnumSet.of(Place.FIRST, Place.SECOND));
        define("ord_memberchk", 2, goal -> contains(goal.arg(1), goal.arg(0)));

        function("$store_new", 1, goal -> new Handle(new TermStore()));
        function("$store_size", 2, goal -> new Int(store(goal).items.size()));
        function("$store_items", 2, goal -> Terms.listOf(store(goal).items, item -> new Copier().copy(item.term)));
        define("$store_has", 2, goal -> store(goal).items.contains(store(goal).variant(goal.arg(1))));
        define("$store_add", 2, goal -> store(goal).items.add(store(goal).variant(goal.arg(1))));
        action("$store_clear", 1, goal -> store(goal).items.clear());
    }

    private static TermStore store(Goal goal) {
        return Handle.content(goal.arg(0), TermStore.class);
    }

    private void merging(String name, Set<Place> wanted) {
        function(name, 3, goal -> merge(goal.arg(0), goal.arg(1), wanted));
    }

    /** Stops where either set ends, and shares the rest of the other. */
    private static Term merge(Term first, Term second, Set<Place> wanted) {
        List<Term> kept = new ArrayList<>();
        Term xs = first;
        Term ys = second;
        for (CycleGuard guard = new CycleGuard(); !Terms.isNil(xs) && !Terms.isNil(ys); guard.step()) {
            Compound x = cell(xs);
            Compound y = cell(ys);
            int order = StandardOrder.compare(x.arg(0), y.arg(0));
            if (wanted.contains(order < 0 ? Place.FIRST : order > 0 ? Place.SECOND : Place.BOTH)) {
                kept.add(order <= 0 ? x.arg(0) : y.arg(0));
            }
            xs = order <= 0 ? x.arg(1) : xs;
            ys = order >= 0 ? y.arg(1) : ys;
        }
        Term rest = Terms.isNil(xs) ? ys : xs;
        return Terms.list(kept, wanted.contains(Terms.isNil(xs) ? Place.SECOND : Place.FIRST) ? rest : Atom.NIL);
    }

    private static boolean contains(Term set, Term item) {
        Term rest = set;
        for (CycleGuard guard = new CycleGuard(); !Terms.isNil(rest); guard.step()) {
            Compound cell = cell(rest);
            int order = StandardOrder.compare(item, cell.arg(0));
            if (order <= 0) {
                return order == 0;
            }
            rest = cell.arg(1);
        }
        return false;
    }

    private static Compound cell(Term list) {
        if (list instanceof Compound cell && cell.isListCell()) {
            return cell;
        }
        throw Errors.type("list", list);
    }
}
