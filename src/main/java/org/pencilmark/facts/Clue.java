package org.pencilmark.facts;

import java.util.stream.IntStream;
import org.pencilmark.puzzle.Puzzle;

/** A fact: a clue other than a digit, such as a cage and its sum. Its meaning is given by a constraint rule. */
public final class Clue {
    private final Puzzle.ExtraClue clue;
    private final Cells cells;

    Clue(Grid grid, Puzzle.ExtraClue clue) {
        this.clue = clue;
        cells = grid.cellsAt(clue.cells().stream().mapToInt(cell -> cell).toArray());
    }

    /** The kind of clue, such as "cage". */
    public String name() {
        return clue.name();
    }

    public int value() {
        return clue.value();
    }

    public Cells cells() {
        return cells;
    }

    /** The cells at some positions of the clue's own order, counted from 1, with both ends included. */
    public Cells cells(int first, int last) {
        return cells.grid.cellsAt(IntStream.range(
                        Math.max(0, first - 1), Math.min(last, clue.cells().size()))
                .map(clue.cells()::get)
                .toArray());
    }

    /** Such as "the cage at r1c1". */
    @Override
    public String toString() {
        return "the " + name() + (cells.isEmpty() ? "" : " at " + cells.first());
    }
}
