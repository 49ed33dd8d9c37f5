package org.pencilmark.puzzle;
/** How the Petri net scores a move. */
public enum Ranking {
    /** By the share of its cell's token that it holds at equilibrium, from 0 to 1. */
    STEADY,
    /** By making it, and integrating the flow towards {@code solved} from t = 0 to 3. */
    HYPOTHESIS,
    /** Not at all: a cell's candidates are equal. The control that the others are measured against. */
    NONE
}
