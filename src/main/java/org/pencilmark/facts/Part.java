package org.pencilmark.facts;

import java.util.List;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Slitherlink;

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

    /** The parts of a puzzle. */
    static List<Part> of(Grid grid, Puzzle puzzle) {
        return switch (puzzle.shape().kind()) {
            case NONOGRAM -> Line.of(grid, Nonogram.of(puzzle));
            case SLITHERLINK -> Loop.of(grid, Slitherlink.of(puzzle));
            case SUDOKU, QUEENS, COLOURING -> List.of();
        };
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
    void forget() {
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
