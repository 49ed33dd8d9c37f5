package org.pencilmark.puzzle;

import org.jspecify.annotations.Nullable;

/** A digit in a cell. Rows, columns and digits count from 1, as {@link Shape} and {@link Kind} explain. */
public record Candidate(Kind kind, int row, int column, int digit) implements Comparable<Candidate>, Phrase {
    /** One of a Sudoku. */
    public Candidate(int row, int column, int digit) {
        this(Kind.SUDOKU, row, column, digit);
    }

    /** The cell's name, such as {@code r4c2}. */
    public String cell() {
        return kind.cell(row, column);
    }

    /** Reading order, then by digit. */
    @Override
    public int compareTo(Candidate other) {
        if (row != other.row) {
            return Integer.compare(row, other.row);
        }
        return column != other.column ? Integer.compare(column, other.column) : Integer.compare(digit, other.digit);
    }

    /** The same in every run, which an enum's own would not be. */
    @Override
    public int hashCode() {
        return (row * 31 + column) * 31 + digit;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Candidate that && kind == that.kind && compareTo(that) == 0;
    }

    /** Eureka notation, such as {@code (7)r4c2}. */
    @Override
    public String toString() {
        return "(" + kind.word(digit) + ")" + cell();
    }
}
