package org.pencilmark.setter;

import org.pencilmark.puzzle.Puzzle;

/** A puzzle's clues without givens, and one of their solutions, row by row. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record FullGrid(Puzzle blank, int[] digits) {}
