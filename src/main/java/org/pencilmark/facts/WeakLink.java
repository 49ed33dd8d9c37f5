package org.pencilmark.facts;

/** A derived fact: candidates of which at most one is true, so that each two of them are weakly linked. */
public record WeakLink(Candidates candidates) {
    public Digits digits() {
        return candidates.digits();
    }

    public Cells cells() {
        return candidates.cells();
    }

    @Override
    public String toString() {
        return "at most one of " + candidates;
    }
}
