package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;

/** Finds the cells that are part of some way to put a digit once into each house that lacks it. Not thread-safe. */
public final class Placements {
    private final Board board;

    /** For each digit, the last answer for all of its places. Most steps leave most digits as they were. */
    private final @Nullable Answer[] known;

    /** The search's houses, and the cells that it has chosen and found. */
    private final List<long[]> houses = new ArrayList<>();

    private long[] chosen = Bits.NONE;
    private long[] found = Bits.NONE;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Answer(long[] places, long[] placeable) {}

    public Placements(Board board) {
        this.board = board;
        known = new Answer[board.numbering().digits() + 1];
    }

    /** Those of some of the digit's places that are part of a way which uses no others. */
    public long[] of(int digit, long[] places) {
        if (Bits.isEmpty(places) || !Bits.same(places, board.placesOf(digit))) {
            return search(digit, places);
        }
        Answer answer = known[digit];
        if (answer == null || !Bits.same(answer.places, places)) {
            answer = new Answer(places, search(digit, places));
            known[digit] = answer;
        }
        return answer.placeable;
    }

    private long[] search(int digit, long[] places) {
        houses.clear();
        for (Layout.DeclaredHouse house : board.layout().houses()) {
            if (Bits.intersects(house.cells(), board.placesOf(digit))) {
                houses.add(house.cells());
            }
        }
        found = Bits.sizedFor(board.cellCount());
        chosen = Bits.sizedFor(board.cellCount());
        for (int cell = Bits.next(places, 0); cell >= 0; cell = Bits.next(places, cell + 1)) {
            if (!Bits.has(found, cell)) {
                Arrays.fill(chosen, 0);
                complete(cell, places);
            }
        }
        return found;
    }

    /** Adds the cell to those chosen, and fills the other houses, the one with the fewest places first. */
    private boolean complete(int cell, long[] open) {
        Deadline.tick();
        Bits.set(chosen, cell);
        long[] left = Bits.without(open, board.layout().peersOf(cell));
        left[cell >>> 6] &= ~(1L << cell);
        long[] tightest = null;
        for (int i = 0, fewest = Integer.MAX_VALUE; i < houses.size() && fewest > 1; i++) {
            long[] house = houses.get(i);
            int count = Bits.intersects(house, chosen) ? Integer.MAX_VALUE : Bits.commonSize(house, left);
            if (count < fewest) {
                fewest = count;
                tightest = house;
            }
        }
        if (tightest == null) {
            found = Bits.union(found, chosen);
            return true;
        }
        long[] options = Bits.common(tightest, left);
        for (int next = Bits.next(options, 0); next >= 0; next = Bits.next(options, next + 1)) {
            if (complete(next, left)) {
                return true;
            }
        }
        chosen[cell >>> 6] &= ~(1L << cell);
        return false;
    }
}
