package org.pencilmark.puzzle;

import java.util.stream.Stream;

/** How hard a puzzle is, in a word. */
public enum Grade {
    /** A rating below 1.5. */
    EASY(1.5),
    /** Below 2.5. */
    MEDIUM(2.5),
    /** Below 5. */
    HARD(5),
    /** Any higher rating. */
    DIABOLICAL(Double.POSITIVE_INFINITY),
    /** The rules do not finish it. */
    BEYOND(Double.NaN);

    private final double below;

    Grade(double below) {
        this.below = below;
    }

    public static Grade of(double rating) {
        return Stream.of(values())
                .filter(grade -> rating < grade.below)
                .findFirst()
                .orElse(BEYOND);
    }
}
