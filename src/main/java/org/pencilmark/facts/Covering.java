package org.pencilmark.facts;

/**
 * Base houses, and as many cover houses that take in a digit's places in them.
 *
 * @param fins the places in the base that lie in no cover house, or in two base houses
 */
public record Covering(Houses base, Houses cover, Cells fins) {
    /** The number of base houses. */
    public int size() {
        return base.size();
    }

    /** The base and the cover. */
    public Houses houses() {
        return base.plus(cover);
    }

    @Override
    public String toString() {
        return base + " covered by " + cover;
    }
}
