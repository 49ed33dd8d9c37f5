package org.pencilmark.prolog.builtin;
/** The program called halt/1. What that means is up to whoever runs it. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    Halt(int status) {
        super("the program called halt(" + status + ")", null, false, false);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
