package org.pencilmark.facts;

/** Candidates of which exactly one is true: an open {@link Cell}, or the {@link Places} of a digit in a house. */
public sealed interface Choice extends Shown permits Cell, Places {
    Candidates candidates();

    /** The number of candidates. */
    int count();
}
