package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the candidates that are part of some way to fill cells with a given total, where cells that see each other differ. */
final class Sums {
    private final List<Cell> cells;
    private final long[] found;

    private Sums(List<Cell> cells) {
        this.cells = cells;
        found = new long[cells.size()];
    }

    static Candidates of(Cells cells, int total, Digits allowed) {
        Sums sums = new Sums(cells.each());
        long[] options = sums.cells.stream()
                .mapToLong(
                        cell -> allowed.mask() & (cell.isOpen() ? cell.digits().mask() : 1L << cell.digit()))
                .toArray();
        Candidates possible = new Candidates(cells.grid, new int[0]);
        for (int i = 0; i < options.length; i++) {
            for (long left = options[i]; left != 0; left &= left - 1) {
                if ((sums.found[i] & Long.lowestOneBit(left)) == 0) {
                    long[] assumed = options.clone();
                    assumed[i] = Long.lowestOneBit(left);
                    sums.fill(0, assumed, total, new HashSet<>());
                }
            }
            possible = possible.plus(Cells.of(sums.cells.get(i)).candidates(new Digits(new long[] {sums.found[i]})));
        }
        return possible;
    }

    /** Dead ends are remembered, so that a large cage is not tried in every order. */
    private boolean fill(int next, long[] options, int missing, Set<List<Long>> dead) {
        List<Long> state = new ArrayList<>(List.of((long) missing));
        int least = 0;
        int most = 0;
        for (int i = next; i < options.length; i++) {
            least += Long.numberOfTrailingZeros(options[i]);
            most += Long.SIZE - 1 - Long.numberOfLeadingZeros(options[i]);
            state.add(options[i]);
        }
        if (missing < least || missing > most || !dead.add(state)) {
            return false;
        }
        if (next == options.length) {
            Arrays.setAll(found, i -> found[i] | options[i]);
            return true;
        }
        cells.get(next).grid.pulse.run();
        for (long left = options[next]; left != 0; left &= left - 1) {
            long[] after = options.clone();
            after[next] = Long.lowestOneBit(left);
            for (int later = next + 1; later < after.length; later++) {
                after[later] &= cells.get(next).sees(cells.get(later)) ? ~after[next] : -1L;
            }
            if (fill(next + 1, after, missing - Long.numberOfTrailingZeros(left), dead)) {
                return true;
            }
        }
        return false;
    }
}
