package org.pencilmark.filter;

import org.pencilmark.puzzle.Kind;

/** Takes from some cells the digits that a constraint rules out. Immutable, so that threads can share it. */
public abstract class Filter {
    public static final long MARKED = 1L << Kind.MARKED;
    public static final long CROSSED = 1L << Kind.CROSSED;

    /** What an explanation calls the constraint. */
    public final String name;

    /** It runs when one of these changes. */
    public final int[] cells;

    protected Filter(String name, int[] cells) {
        this.name = name;
        this.cells = cells;
    }

    /** Removes what it can, and returns false if the constraint cannot hold. */
    protected abstract boolean narrow(Propagation state);

    /** The cells whose digits its removals follow from. With its name, they are the reason for each. */
    public int[] reads() {
        return cells;
    }

    /** Whether running it again at once would change nothing. */
    protected boolean isIdempotent() {
        return false;
    }
}
