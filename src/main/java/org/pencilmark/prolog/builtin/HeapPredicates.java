package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;

/** Links the trees of the pairing heaps in heaps.pl. A tree is nil or t(Key, Priority, Subtrees). */
final class HeapPredicates extends PredicateGroup {
    private static final Atom EMPTY = new Atom("nil");

    HeapPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        function("$link_trees", 3, goal -> link(goal.arg(0), goal.arg(1)));
        function("$link_subtrees", 2, goal -> linkAll(Terms.items(goal.arg(0))));
    }

    /** Links neighbours in twos, and then the pairs from the last to the first. */
    private static Term linkAll(List<Term> trees) {
        int paired = trees.size() / 2 * 2;
        Term whole = paired < trees.size() ? trees.get(paired) : EMPTY;
        for (int i = paired - 2; i >= 0; i -= 2) {
            whole = link(link(trees.get(i), trees.get(i + 1)), whole);
        }
        return whole;
    }

    /** The tree with the later root goes under the other; of equals, the first goes under the second. */
    private static Term link(Term first, Term second) {
        if (Atom.is(first, "nil") || Atom.is(second, "nil")) {
            return Atom.is(first, "nil") ? second : first;
        }
        boolean firstOnTop =
                StandardOrder.compare(root(first).arg(1), root(second).arg(1)) < 0;
        Compound top = root(firstOnTop ? first : second);
        return new Compound("t", top.arg(0), top.arg(1), Compound.cons(firstOnTop ? second : first, top.arg(2)));
    }

    private static Compound root(Term tree) {
        if (tree instanceof Compound root && root.is("t", 3)) {
            return root;
        }
        throw Errors.type("heap", tree);
    }
}
