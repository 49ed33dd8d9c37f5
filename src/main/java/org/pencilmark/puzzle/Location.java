package org.pencilmark.puzzle;

/** Where a cell is. Rows and columns count from 1, as {@link Shape} and {@link Kind} explain. */
public record Location(Kind kind, int row, int column) implements Phrase {
    /** The cell of a candidate. */
    public static Location of(Candidate candidate) {
        return new Location(candidate.kind(), candidate.row(), candidate.column());
    }

    /** The cell's name, such as {@code r4c2}, which is the same in every language. */
    @Override
    public String toString() {
        return kind.cell(row, column);
    }
}
