package org.pencilmark.puzzle;
/** A way to write a puzzle as text. */
public enum Format {
    /** One character a cell, on one line: an .sdm file. */
    LINE,
    /** Numbers separated by blanks, on one line. */
    NUMBERS,
    /** One character for every candidate of every cell, on one line: 729 for a 9x9 grid. */
    MARKS_LINE,
    /** A line of HoDoKu's library, with entered digits and pencil marks. 9x9 only. */
    HODOKU,
    /** A game ID of Solo, which can hold diagonals, regions and cages. */
    SOLO,
    /** One character a cell, a row a line: SudoCue's .sdk. */
    SDK,
    /** Rows with bars and rules between the boxes: Simple Sudoku's .ss. */
    SS,
    /** Rows of pencil marks, with "u" before an entered digit: SudoCue's .sdx. */
    SDX,
    /** The boxed grid of pencil marks that forums use. */
    MARKS,
    /** A row a line, with commas between the cells. */
    CSV,
    /** A row a line, with tabs between the cells. */
    TSV,
    /** OpenSudoku's XML. 9x9 only. */
    OPENSUDOKU;

    /** Whether each puzzle takes one line. */
    public boolean isOneLine() {
        return this == LINE || this == NUMBERS || this == MARKS_LINE || this == HODOKU || this == SOLO;
    }

    /** Whether a grid of this shape can be written. */
    public boolean fits(Shape shape) {
        return shape.equals(Shape.CLASSIC) || (this != HODOKU && this != OPENSUDOKU);
    }

    public boolean keepsMarks() {
        return this == MARKS_LINE || this == HODOKU || this == SDX || this == MARKS;
    }

    /** Whether entered digits stay apart from givens. */
    public boolean keepsEnteredDigits() {
        return this == HODOKU || this == SDX;
    }
}
