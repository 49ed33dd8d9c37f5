package org.pencilmark.setter;

import java.util.BitSet;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** A puzzle, and its only solution, row by row. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SolvedPuzzle(Puzzle puzzle, int[] solution) {
    /** With these cells given as well. */
    public SolvedPuzzle giving(BitSet cells) {
        Shape shape = puzzle.shape();
        Puzzle.Builder more = puzzle.toBuilder();
        cells.stream().forEach(cell -> more.give(shape.rowOf(cell), shape.columnOf(cell), solution[cell]));
        return new SolvedPuzzle(more.build(), solution);
    }

    public boolean isGiven(int cell) {
        return puzzle.digit(puzzle.shape().rowOf(cell), puzzle.shape().columnOf(cell)) != 0;
    }
}
