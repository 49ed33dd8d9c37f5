package org.pencilmark.format;

/** Some text breaks the rules of the format that it is written in. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int row;

    public FormatException(String cause) {
        this(cause, 0);
    }

    public FormatException(String cause, int row) {
        super(cause, null, false, false);
        this.row = row;
    }

    /** The row at fault, from 0. */
    public int row() {
        return row;
    }
}
