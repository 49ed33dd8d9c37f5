package org.pencilmark.puzzle;

import java.util.List;

/**
 * Something in a position that a player must take back.
 *
 * @param cells in reading order
 * @param text a sentence about it, without a capital or a full stop, that gives no true digit away
 */
public record Mistake(Mistake.Cause cause, List<Location> cells, String text) {
    /** What is wrong. */
    public enum Cause {
        /** The digits of the cells, givens or not, rule each other out. A player can see that. */
        CLASH,
        /** The puzzle has one solution, and the cell has another digit in it. */
        WRONG_DIGIT,
        /** The puzzle has one solution, and the cell's digit in it has been removed from the pencil marks. */
        MISSING_MARK,
        /** The puzzle has several solutions, but none agrees with all of these cells. Without any one of them, some does. */
        DEAD_END
    }

    public Mistake {
        cells = List.copyOf(cells);
    }
}
