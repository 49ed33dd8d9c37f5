package org.pencilmark.puzzle;

/** What a generated puzzle has besides givens. */
public enum Kind {
    /** Nothing. */
    SUDOKU,
    /** Irregular regions in place of the boxes. */
    JIGSAW,
    /** Cages with their sums. */
    KILLER
}
