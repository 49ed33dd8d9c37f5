package org.pencilmark.facts;

import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Kind;

/** A fact about some cells of a nonogram or edges of a Slitherlink, which changes whenever one of them does. */
public abstract sealed class Part implements Shown permits Line, Square, Dot, Corner, Loop {
    final Grid grid;

    /** In the part's own order. */
    final int[] members;

    private @Nullable Cells cells;
    private int marks;
    private int undecided;
    private boolean counted;

    Part(Grid grid, int[] members) {
        this.grid = grid;
        this.members = members;
    }

    public Cells cells() {
        // A set has a bit for each cell of the grid, so on a large one they are made only for the parts that are asked.
        if (cells == null) {
            cells = grid.cellsAt(members);
        }
        return cells;
    }

    /** Those that are neither marked nor crossed out yet. */
    public Cells open() {
        return cells().open();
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
