package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;

/**
 * Looks up, adds and deletes in the AVL trees of assoc.pl, in logarithmic time. A change copies the path to its key.
 * Programs print these trees, so they take the shapes that they have in SWI-Prolog.
 *
 * <p>A side is -1 for the left and 1 for the right. A node's lean is its taller side, or 0.
 */
final class AssocPredicates extends PredicateGroup {
    private static final int LEFT = -1;
    private static final int RIGHT = 1;
    private static final Atom EMPTY = new Atom("t");

    /** How a node shows each lean, from -1 to 1. */
    private static final List<Atom> LEANS = List.of(new Atom("<"), new Atom("-"), new Atom(">"));

    /** A tree after a change, and by how much its height has grown. */
    private record Change(Term tree, int growth) {}

    AssocPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        define("get_assoc", 3, goal -> {
            Compound found = find(goal.arg(1), goal.arg(0));
            return found != null && unify(goal.arg(2), found.arg(1));
        });
        function(
                "put_assoc",
                4,
                goal -> put(goal.arg(1), goal.arg(0), goal.arg(2)).tree());
        define("del_assoc", 4, goal -> {
            Compound found = find(goal.arg(1), goal.arg(0));
            return found != null
                    && unify(goal.arg(2), found.arg(1))
                    && unify(goal.arg(3), delete(goal.arg(1), goal.arg(0)).tree());
        });
        function("$balanced_tree", 2, goal -> balanced(Terms.map(goal.arg(0), Terms::pair)));
    }

    private static @Nullable Compound find(Term tree, Term key) {
        Term rest = tree;
        while (!isEmpty(rest)) {
            Compound node = node(rest);
            int side = sideOf(key, node);
            if (side == 0) {
                return node;
            }
            rest = child(node, side);
        }
        return null;
    }

    private static Change put(Term tree, Term key, Term value) {
        if (isEmpty(tree)) {
            return new Change(new Compound("t", key, value, LEANS.get(1), EMPTY, EMPTY), 1);
        }
        Compound node = node(tree);
        int side = sideOf(key, node);
        return side == 0
                ? new Change(new Compound("t", node.arg(0), value, node.arg(2), node.arg(3), node.arg(4)), 0)
                : replace(node, node, side, put(child(node, side), key, value));
    }

    /** The key must be in the tree. */
    private static Change delete(Term tree, Term key) {
        Compound node = node(tree);
        int side = sideOf(key, node);
        if (side != 0) {
            return replace(node, node, side, delete(child(node, side), key));
        } else if (isEmpty(child(node, LEFT)) || isEmpty(child(node, RIGHT))) {
            return new Change(child(node, isEmpty(child(node, LEFT)) ? RIGHT : LEFT), -1);
        }
        // The nearest entry on the taller side takes the place.
        int taller = lean(node) == RIGHT ? RIGHT : LEFT;
        Compound nearest = node(child(node, taller));
        while (!isEmpty(child(nearest, -taller))) {
            nearest = node(child(nearest, -taller));
        }
        return replace(node, nearest, taller, delete(child(node, taller), nearest.arg(0)));
    }

    /** The node with the key and value of {@code entry} and a changed child, rotated if it then leans too far. */
    private static Change replace(Compound node, Compound entry, int side, Change child) {
        int lean = lean(node) + side * child.growth();
        // Growth on one side counts only if that side ends up, or was, the taller.
        int growth = Math.max(side * lean, 0) - Math.max(side * lean(node), 0);
        Term other = child(node, -side);
        if (Math.abs(lean) < 2) {
            return new Change(join(entry, lean, side, child.tree(), other), growth);
        }
        Change rotated = lean == 2 * side
                ? rotate(entry, side, node(child.tree()), other)
                : rotate(entry, -side, node(other), child.tree());
        return new Change(rotated.tree(), growth + rotated.growth());
    }

    /** Joins two trees under an entry, where the one for the given side is taller by two. */
    private static Change rotate(Compound entry, int side, Compound tall, Term low) {
        int lean = lean(tall);
        if (lean != -side) {
            Term lowered = join(entry, side - lean, side, child(tall, -side), low);
            return new Change(join(tall, lean - side, side, child(tall, side), lowered), lean == 0 ? 0 : -1);
        }
        Compound top = node(child(tall, -side));
        Term near = join(tall, lean(top) == -side ? side : 0, side, child(tall, side), child(top, side));
        Term far = join(entry, lean(top) == side ? -side : 0, side, child(top, -side), low);
        return new Change(join(top, 0, side, near, far), -1);
    }

    /** The tree of sorted pairs. A left half is never smaller than its right half. */
    private static Term balanced(List<Compound> pairs) {
        if (pairs.isEmpty()) {
            return EMPTY;
        }
        int middle = pairs.size() / 2;
        List<Compound> left = pairs.subList(0, middle);
        List<Compound> right = pairs.subList(middle + 1, pairs.size());
        boolean even = Integer.highestOneBit(left.size()) == Integer.highestOneBit(right.size());
        return join(pairs.get(middle), even ? 0 : LEFT, LEFT, balanced(left), balanced(right));
    }

    /** A node with the key and value that {@code entry} starts with, and {@code child} on the given side. */
    private static Term join(Compound entry, int lean, int side, Term child, Term other) {
        Term left = side == LEFT ? child : other;
        Term right = side == LEFT ? other : child;
        return new Compound("t", entry.arg(0), entry.arg(1), LEANS.get(lean + 1), left, right);
    }

    private static boolean isEmpty(Term tree) {
        return Atom.is(tree, "t");
    }

    private static Compound node(Term tree) {
        if (tree instanceof Compound node && node.is("t", 5)) {
            return node;
        }
        throw Errors.type("assoc", tree);
    }

    private static int sideOf(Term key, Compound node) {
        return Integer.signum(StandardOrder.compare(key, node.arg(0)));
    }

    private static Term child(Compound node, int side) {
        return node.arg(side == LEFT ? 3 : 4);
    }

    private static int lean(Compound node) {
        return switch (Terms.atom(node.arg(2))) {
            case "<" -> LEFT;
            case ">" -> RIGHT;
            default -> 0;
        };
    }
}
