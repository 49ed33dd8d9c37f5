package org.pencilmark.puzzle;
/** What finishes a puzzle that the rules leave open. */
public enum Fallback {
    /** Dancing links; if they do not finish soon, they take turns with flow and SAT. For nonograms and Slitherlink, probing takes turns with SAT. */
    AUTO,
    /** Dancing links. */
    DLX,
    /** The search that is ranked by flow. */
    FLOW,
    /** Nothing: the result is {@link Status#STUCK}. */
    NONE
}
