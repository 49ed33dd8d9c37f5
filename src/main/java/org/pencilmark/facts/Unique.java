package org.pencilmark.facts;

import org.pencilmark.puzzle.Evidence;

/**
 * A fact, present only if the givens alone have one solution, the position still holds it, and there are no constraints
 * but rows, columns and boxes. Then any way of swapping digits between cells that are not givens must be impossible.
 */
public final class Unique implements Shown {
    @Override
    public String toString() {
        return Evidence.ONE_SOLUTION;
    }
}
