package org.pencilmark.prolog.syntax;
/** Text that is not Prolog. */
public final class SyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int offset;

    SyntaxException(String cause, int offset) {
        super(cause, null, false, false);
        this.offset = offset;
    }

    /** Where in the text the fault shows. */
    public int offset() {
        return offset;
    }
}
