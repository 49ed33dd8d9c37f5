package org.pencilmark.puzzle;
/** What finishes a puzzle that the rules leave open. */
public enum Fallback {
    /** Pencilmark chooses. */
    AUTO,
    /** Dancing links. */
    DLX,
    /** Nothing: the result is {@link Status#STUCK}. */
    NONE
}
