package org.pencilmark.facts;

/** A derived fact: two or more places of a digit that lie in two houses at once, and so can act as one in a chain. */
public record Group(int digit, Cells cells) {
    public Candidates candidates() {
        return cells.candidates(digit);
    }

    @Override
    public String toString() {
        return candidates().eureka();
    }
}
