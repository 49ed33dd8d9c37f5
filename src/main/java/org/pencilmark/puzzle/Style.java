package org.pencilmark.puzzle;

/** What a generated Sudoku has besides givens. */
public enum Style {
    /** Nothing. */
    PLAIN,
    /** Irregular regions in place of the boxes. */
    JIGSAW,
    /** Cages with their sums. */
    KILLER
}
