package org.pencilmark.facts;

/**
 * Drawn edges that hang together.
 *
 * @param closed whether it has no loose end
 * @param bridge the open edge that would join its two ends: a set of one, or of none
 */
public record Strand(Cells cells, boolean closed, Cells bridge) {
    /** The number of its edges. */
    public int length() {
        return cells.size();
    }

    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
