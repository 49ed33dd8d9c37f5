package org.pencilmark.facts;

import org.pencilmark.puzzle.Kind;

/** A fact about some cells of a nonogram or edges of a Slitherlink, which changes whenever one of them does. */
public abstract sealed class Part implements Shown permits Line, Square, Dot, Corner, Loop {
    final Grid grid;

    /** In the part's own order. */
    final int[] members;

    private final Cells cells;
    private int marks;
    private int undecided;
    private boolean counted;

    Part(Grid grid, int[] members) {
        this.grid = grid;
        this.members = members;
        cells = grid.cellsAt(members);
    }

    public Cells cells() {
        return cells;
    }

    /** Those that are neither marked nor crossed out yet. */
    public Cells open() {
        return cells.open();
    }

    /** The number of filled cells, or of drawn edges. */
    public int marks() {
        count();
        return marks;
    }

    /** The number of open ones. */
    public int undecided() {
        count();
        return undecided;
    }

    /** One of the members has changed. */
    void invalidate() {
        counted = false;
    }

    /** What the evidence calls it. */
    String label() {
        return toString();
    }

    private void count() {
        if (!counted) {
            counted = true;
            marks = 0;
            undecided = 0;
            for (int member : members) {
                marks += grid.cellAt(member).digit() == Kind.MARKED ? 1 : 0;
                undecided += grid.cellAt(member).isOpen() ? 1 : 0;
            }
        }
    }
}
