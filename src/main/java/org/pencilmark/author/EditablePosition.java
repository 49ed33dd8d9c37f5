package org.pencilmark.author;

import java.util.Arrays;
import java.util.BitSet;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** A position that can be changed in any way, as a puzzle's builder cannot: cells emptied, and pencil marks put back. */
final class EditablePosition {
    private final Puzzle original;
    private final Shape shape;
    private final int side;
    private final int[] digits;
    private final boolean[] entered;

    /** A bit for each digit of each cell. */
    private final BitSet erased = new BitSet();

    EditablePosition(Puzzle puzzle) {
        original = puzzle;
        shape = puzzle.shape();
        side = shape.digits();
        digits = new int[shape.cellCount()];
        entered = new boolean[digits.length];

        for (int cell = 0; cell < digits.length; cell++) {
            int row = shape.rowOf(cell);
            int column = shape.columnOf(cell);
            digits[cell] = puzzle.digit(row, column);
            entered[cell] = puzzle.isEntered(row, column);
            for (int digit = 1; digits[cell] == 0 && digit <= side; digit++) {
                mark(cell, digit, puzzle.allows(row, column, digit));
            }
        }
    }

    boolean isOpen(int cell) {
        return digits[cell] == 0;
    }

    boolean has(int cell, int digit) {
        return isOpen(cell) && !erased.get(cell * side + digit - 1);
    }

    EditablePosition fill(int cell, int digit, boolean asEntered) {
        digits[cell] = digit;
        entered[cell] = asEntered;
        erased.clear(cell * side, (cell + 1) * side);
        return this;
    }

    /** Opens a cell. Its digit comes back as a pencil mark wherever the other digits allow it. */
    EditablePosition empty(int cell) {
        for (int other = 0; !isOpen(cell) && other < digits.length; other++) {
            mark(other, digits[cell], true);
        }
        return isOpen(cell) ? this : fill(cell, 0, false);
    }

    EditablePosition mark(int cell, int digit, boolean present) {
        erased.set(cell * side + digit - 1, !present);
        return this;
    }

    /** Makes givens of the entered digits. */
    EditablePosition enteredAsGivens() {
        Arrays.fill(entered, false);
        return this;
    }

    Puzzle toPuzzle() {
        Puzzle.Builder puzzle = Puzzle.builder(original.shape());
        original.clues().forEach(puzzle::clue);
        for (int cell = 0; cell < digits.length; cell++) {

            int row = shape.rowOf(cell);
            int column = shape.columnOf(cell);
            if (entered[cell]) {
                puzzle.enter(row, column, digits[cell]);
            } else if (!isOpen(cell)) {
                puzzle.give(row, column, digits[cell]);
            }
            for (int digit = 1; isOpen(cell) && digit <= side; digit++) {
                if (!has(cell, digit)) {
                    puzzle.erase(row, column, digit);
                }
            }
        }
        return puzzle.build();
    }
}
