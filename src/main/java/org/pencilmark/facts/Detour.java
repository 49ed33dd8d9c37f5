package org.pencilmark.facts;

import java.util.function.Supplier;

/**
 * A round trip from square to square, or outside the border, on which all but one or two of the edges are decided. Any
 * round trip crosses the loop an even number of times.
 */
public final class Detour {
    private final Cells gates;
    private final boolean odd;
    private final Supplier<Cells> way;

    Detour(Cells gates, boolean odd, Supplier<Cells> way) {
        this.gates = gates;
        this.odd = odd;
        this.way = way;
    }

    /** The open edges on it. */
    public Cells gates() {
        return gates;
    }

    /** Whether an odd number of its decided edges is drawn, so that its two ends are on different sides of the loop. */
    public boolean isOdd() {
        return odd;
    }

    /** The decided edges of the shortest such trip. */
    public Cells way() {
        return way.get();
    }

    @Override
    public String toString() {
        return "the way round " + gates;
    }
}
