package org.pencilmark.facts;

import org.pencilmark.infer.LoopSides;

/**
 * A round trip from square to square, or outside the border, on which all but one or two of the edges are decided. Any
 * round trip crosses the loop an even number of times.
 */
public final class Detour {
    private final Grid grid;
    private final LoopSides.Trip trip;
    private final Cells gates;

    Detour(Grid grid, LoopSides.Trip trip) {
        this.grid = grid;
        this.trip = trip;
        gates = grid.cellsAt(trip.gates());
    }

    /** The open edges on it. */
    public Cells gates() {
        return gates;
    }

    /** Whether an odd number of its decided edges is drawn, so that its two ends are on different sides of the loop. */
    public boolean isOdd() {
        return trip.odd();
    }

    /** The decided edges of the shortest such trip. */
    public Cells way() {
        return grid.cellsAt(trip.way().get());
    }

    @Override
    public String toString() {
        return "the way round " + gates;
    }
}
