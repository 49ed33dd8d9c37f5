package org.pencilmark.format;
/** Some text is not the puzzle that it looks like. */
public final class Misread extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int row;

    public Misread(String cause) {
        this(cause, 0);
    }

    public Misread(String cause, int row) {
        super(cause, null, false, false);
        this.row = row;
    }

    /** The row at fault, from 0. */
    int row() {
        return row;
    }
}
