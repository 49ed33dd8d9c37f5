package org.pencilmark.setter;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Model;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** The cells of a full grid that are still given. Keeps the options that they leave up to date as cells come and go. */
final class Givens {
    private final Layout layout;
    private final Cover cover;
    private final Puzzle blank;
    private final int[] digits;
    private final boolean[] given;

    /** For each option, how many times a given rules it out. */
    private final int[] ruledOut;

    private final BitSet left;

    /** Starts with the cells given that pass the test. */
    Givens(Layout layout, Puzzle blank, int[] digits, IntPredicate isGiven) {
        this.blank = blank;
        this.layout = layout;
        // The whole cover of some clues is too large to build, and the engines that suit them need none.
        cover = layout.model().bestEngine() == Engine.DLX
                ? layout.cover()
                : layout.model().core();
        this.digits = digits;
        given = new boolean[digits.length];
        ruledOut = new int[cover.optionCount()];
        left = new BitSet();
        left.set(0, layout.model().optionCount());
        for (int cell = 0; cell < digits.length; cell++) {
            if (isGiven.test(cell)) {
                set(cell, true);
            }
        }
    }

    Model model() {
        return layout.model();
    }

    boolean has(int cell) {
        return given[cell];
    }

    /** None of the cells must already be as asked. */
    void set(int[] cells, boolean now) {
        for (int cell : cells) {
            set(cell, now);
        }
    }

    /** The cell must not already be as asked. */
    void set(int cell, boolean now) {
        given[cell] = now;
        int option = layout.numbering().of(cell, digits[cell]);
        for (int item : cover.itemsOf(option)) {
            for (int rival : cover.optionsOf(item)) {
                if (rival != option) {
                    ruledOut[rival] += now ? 1 : -1;
                    left.set(rival, ruledOut[rival] == 0);
                }
            }
        }
    }

    /** The options that the givens leave. */
    BitSet options() {
        return (BitSet) left.clone();
    }

    /** The options for a solution that differs from the full grid in this open cell. */
    BitSet optionsAgainst(int cell) {
        BitSet options = options();
        options.clear(layout.numbering().of(cell, digits[cell]));
        return options;
    }

    Puzzle puzzle() {
        Shape shape = layout.shape();
        Puzzle.Builder puzzle = blank.toBuilder();
        for (int cell = 0; cell < digits.length; cell++) {
            if (given[cell]) {
                puzzle.give(shape.rowOf(cell), shape.columnOf(cell), digits[cell]);
            }
        }
        return puzzle.build();
    }
}
