package org.pencilmark.puzzle;
/** What solves a puzzle. */
public enum Engine {
    /** The deduction rules, followed by the {@link Fallback}. */
    RULES,
    /** Dancing links on the exact cover. */
    DLX
}
