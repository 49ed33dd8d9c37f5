package org.pencilmark.filter;

import org.pencilmark.puzzle.Kind;

/** Takes from some cells the digits that a constraint rules out. Immutable, so that threads can share it. */
abstract class Filter {
    static final long MARKED = 1L << Kind.MARKED;
    static final long CROSSED = 1L << Kind.CROSSED;

    final String name;

    /** It runs when one of these changes. */
    final int[] cells;

    Filter(String name, int[] cells) {
        this.name = name;
        this.cells = cells;
    }

    /** Says whether the constraint can still hold. */
    abstract boolean narrow(Propagation state);

    /** Whether running it again at once would change nothing. */
    boolean isThorough() {
        return false;
    }
}
