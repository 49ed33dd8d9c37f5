package org.pencilmark.puzzle;
/** What was established about a puzzle. */
public enum Status {
    /** It has exactly one solution. */
    SOLVED,
    /** It has a solution, and no second one was looked for. */
    FOUND,
    /** It has at least two solutions. */
    MULTIPLE,
    /** It has no solution. */
    UNSOLVABLE,
    /** No rule applies, and nothing was searched. */
    STUCK,
    /** The time ran out. */
    TIMEOUT,
    /** Steps are open in it: the answer to a request for a hint or for the steps. */
    OPEN
}
