package org.pencilmark.facts;

import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Phrase;

/** A fact about some cells of a nonogram or edges of a Slitherlink, which changes whenever one of them does. */
public abstract sealed class Part implements Shown permits Line, Square, Dot, Corner, Loop {
    final Grid grid;

    /** In the part's own order. */
    final int[] members;

    private final Cells cells;
    private int marks;
    private int undecided;

    Part(Grid grid, int[] members) {
        this.grid = grid;
        this.members = members;
        cells = grid.cellsAt(members);
        for (int member : members) {
            marks += grid.board.digit(member) == Kind.MARKED ? 1 : 0;
            undecided += grid.board.digit(member) == 0 ? 1 : 0;
        }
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
        return marks;
    }

    /** The number of open ones. */
    public int undecided() {
        return undecided;
    }

    /** One of the members, which was open, has got its digit. */
    void filled(int member, int digit) {
        marks += digit == Kind.MARKED ? 1 : 0;
        undecided--;
    }

    /** What it is in a sentence. */
    abstract Phrase phrase();

    /** What the evidence calls it. */
    String label() {
        return toString();
    }
}
