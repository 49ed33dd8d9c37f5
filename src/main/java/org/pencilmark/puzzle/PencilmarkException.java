package org.pencilmark.puzzle;
/** Something that the user can put right. The message is fit to show as it is. */
public final class PencilmarkException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public PencilmarkException(String message) {
        super(message);
    }

    public PencilmarkException(String message, Throwable cause) {
        super(message, cause);
    }
}
