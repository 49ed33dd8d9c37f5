package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the cells that are part of some way to put a digit once into each house that lacks it. */
final class Placements {
    private final Grid grid;
    private final List<long[]> houses = new ArrayList<>();
    private final long[] places;
    private final long[] found;

    Placements(int digit, Cells room) {
        grid = room.grid;
        places = room.words;
        found = Bits.sizedFor(grid.cellCount());
        for (House house : grid.houses().each()) {
            if (Bits.meet(house.cells().words, grid.placesOf(digit))) {
                houses.add(house.cells().words);
            }
        }
    }

    Cells cells() {
        for (int cell = Bits.next(places, 0); cell >= 0; cell = Bits.next(places, cell + 1)) {
            if (!Bits.has(found, cell)) {
                complete(cell, places, Bits.sizedFor(grid.cellCount()));
            }
        }
        return new Cells(grid, found);
    }

    /** Adds the cell to those chosen, and fills the other houses, the one with the fewest places first. */
    private boolean complete(int cell, long[] open, long[] earlier) {
        grid.pulse.run();
        long[] chosen = earlier.clone();
        Bits.set(chosen, cell);
        long[] left = Bits.without(Bits.without(open, grid.layout.peersOf(cell)), cell);
        long[] tightest = null;
        int fewest = Integer.MAX_VALUE;
        for (long[] house : houses) {
            int count = Bits.meet(house, chosen) ? Integer.MAX_VALUE : Bits.commonSize(house, left);
            if (count < fewest) {
                fewest = count;
                tightest = house;
            }
        }
        if (tightest == null) {
            Arrays.setAll(found, word -> found[word] | chosen[word]);
            return true;
        }
        long[] options = Bits.common(tightest, left);
        for (int next = Bits.next(options, 0); next >= 0; next = Bits.next(options, next + 1)) {
            if (complete(next, left, chosen)) {
                return true;
            }
        }
        return false;
    }
}
