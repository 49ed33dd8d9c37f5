package org.pencilmark.infer;

import java.util.Arrays;
import java.util.List;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;

/** Finds the cells that are part of some way to put a digit once into each house that lacks it. */
public final class Placements {
    private final Board board;
    private final List<long[]> houses;
    private final long[] found;

    private Placements(Board board, int digit) {
        this.board = board;
        houses = board.layout().houses().stream()
                .map(Layout.DeclaredHouse::cells)
                .filter(cells -> Bits.intersects(cells, board.placesOf(digit)))
                .toList();
        found = Bits.sizedFor(board.cellCount());
    }

    /** Those of the places that are part of a way which uses no others. */
    public static long[] of(Board board, int digit, long[] places) {
        Placements search = new Placements(board, digit);
        for (int cell = Bits.next(places, 0); cell >= 0; cell = Bits.next(places, cell + 1)) {
            if (!Bits.has(search.found, cell)) {
                search.complete(cell, places, Bits.sizedFor(board.cellCount()));
            }
        }
        return search.found;
    }

    /** Adds the cell to those chosen, and fills the other houses, the one with the fewest places first. */
    private boolean complete(int cell, long[] open, long[] earlier) {
        Deadline.checkCurrent();
        long[] chosen = earlier.clone();
        Bits.set(chosen, cell);
        long[] left = Bits.without(Bits.without(open, board.layout().peersOf(cell)), cell);
        long[] tightest = null;
        int fewest = Integer.MAX_VALUE;
        for (long[] house : houses) {
            int count = Bits.intersects(house, chosen) ? Integer.MAX_VALUE : Bits.commonSize(house, left);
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
