package org.pencilmark.puzzle;
/** A digit in a cell. Rows, columns and digits count from 1. */
public record Candidate(int row, int column, int digit) implements Comparable<Candidate> {
    /** The cell's name, such as {@code r4c2}. */
    public String cell() {
        return "r" + row + "c" + column;
    }

    /** Reading order, then by digit. */
    @Override
    public int compareTo(Candidate other) {
        if (row != other.row) {
            return Integer.compare(row, other.row);
        }
        return column != other.column ? Integer.compare(column, other.column) : Integer.compare(digit, other.digit);
    }

    /** Eureka notation, such as {@code (7)r4c2}. */
    @Override
    public String toString() {
        return "(" + digit + ")" + cell();
    }
}
