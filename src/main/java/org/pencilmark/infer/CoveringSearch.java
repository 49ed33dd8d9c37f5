package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;

/**
 * Finds the coverings that bear on one cell. Were the digit there, the places that see it would be gone, and what is left
 * of n base houses would lie in only n - 1 cover houses.
 */
public final class CoveringSearch {
    private static final Comparator<Found> SMALLEST_FIRST = Comparator.comparingInt(
                    (Found found) -> Bits.size(found.base))
            .thenComparingInt(found -> Bits.size(found.fins));

    private final Board board;
    private final Layout layout;
    private final int digit;
    private final int target;
    private final long[] covers;
    private final int most;

    /** The houses that may be in the base, and the places that each would have left. */
    private final List<Integer> bases = new ArrayList<>();

    private final List<long[]> remains = new ArrayList<>();
    private final Map<List<Set<String>>, Found> smallest = new LinkedHashMap<>();

    /** The base houses chosen so far, by their place in {@link #bases}, and the cover houses. */
    private final int[] base;

    private final int[] cover;

    /** Scratch sets, one for each depth of the search for a cover, which is the inner loop. */
    private final long[][] uncovered;

    private final boolean[] barred;

    /** Sets of houses, and of cells. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Found(long[] base, long[] cover, long[] fins) {}

    /** Prepares to look for up to {@code most} of the base houses, under as many of the cover houses. */
    public CoveringSearch(Board board, int target, int digit, long[] baseHouses, long[] covers, int most) {
        this.board = board;
        layout = board.layout();
        this.digit = digit;
        this.target = target;
        this.covers = covers;
        this.most = most;
        for (int house : Bits.toArray(baseHouses)) {
            long[] left = Bits.without(placesIn(house), layout.peersOf(target));
            if (Bits.size(left) > 0 && !Bits.has(cellsOf(house), target) && Bits.size(placesIn(house)) > 1) {
                bases.add(house);
                remains.add(left);
            }
        }
        base = new int[most];
        cover = new int[most];
        uncovered = new long[most + 1][Bits.sizedFor(board.cellCount()).length];
        barred = new boolean[layout.houses().size()];
        for (int house = 0; house < barred.length; house++) {
            barred[house] = !Bits.has(covers, house);
        }
    }

    /** The smallest for each mixture of kinds of house, among those that no smaller covering lies within. */
    public Collection<Found> run() {
        extend(0, 0, Bits.NONE);
        return smallest.values();
    }

    private void extend(int size, int from, long[] places) {
        Deadline.checkCurrent();
        for (int next = from; next < bases.size(); next++) {
            if (Bits.intersects(places, remains.get(next))) {
                continue;
            }
            base[size] = next;
            long[] all = Bits.union(places, remains.get(next));
            int house = bases.get(next);
            boolean wasBarred = barred[house];
            barred[house] = true;
            if (fits(all, size, false)) {
                if (isIrreducible(all, size + 1)) {
                    fits(all, size, true);
                }
            } else if (size + 1 < most && fits(all, most - 1, false)) {
                extend(size + 1, next + 1, all);
            }
            barred[house] = wasBarred;
        }
    }

    private boolean isIrreducible(long[] places, int size) {
        for (int i = 0; i < size; i++) {
            if (fits(Bits.without(places, remains.get(base[i])), size - 2, false)) {
                return false;
            }
        }
        return true;
    }

    /** Whether so many cover houses can take in the places. When recording, it tries every way and says no. */
    private boolean fits(long[] places, int houses, boolean recording) {
        System.arraycopy(places, 0, uncovered[0], 0, places.length);
        return fits(0, houses, recording);
    }

    private boolean fits(int used, int houses, boolean recording) {
        int first = Bits.next(uncovered[used], 0);
        if (first < 0 && recording && used == houses) {
            record(houses + 1);
        }
        if (first < 0 || used >= houses) {
            return first < 0 && !recording;
        }
        for (int house : layout.housesOf(first)) {
            if (!barred[house]) {
                long[] cells = cellsOf(house);
                for (int word = 0; word < uncovered[used].length; word++) {
                    uncovered[used + 1][word] = uncovered[used][word] & ~cells[word];
                }
                cover[used] = house;
                if (fits(used + 1, houses, recording)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The last cover house is one of the target's own that meets the base. */
    private void record(int size) {
        long[] chosen = Bits.sizedFor(barred.length);
        long[] others = Bits.sizedFor(barred.length);
        long[] places = Bits.NONE;
        long[] twice = Bits.NONE;
        long[] covered = Bits.NONE;
        for (int i = 0; i < size; i++) {
            long[] own = placesIn(bases.get(base[i]));
            twice = Bits.union(twice, Bits.common(places, own));
            places = Bits.union(places, own);
            Bits.set(chosen, bases.get(base[i]));
            if (i < size - 1) {
                Bits.set(others, cover[i]);
                covered = Bits.union(covered, cellsOf(cover[i]));
            }
        }
        for (int last : layout.housesOf(target)) {
            if (Bits.has(covers, last) && Bits.intersects(places, cellsOf(last)) && !Bits.has(others, last)) {
                long[] fins = Bits.union(Bits.without(places, Bits.union(covered, cellsOf(last))), twice);
                Found found = new Found(chosen, Bits.union(others, Bits.of(last)), fins);
                smallest.merge(
                        List.of(kinds(found.base), kinds(found.cover)), found, BinaryOperator.minBy(SMALLEST_FIRST));
            }
        }
    }

    private Set<String> kinds(long[] houses) {
        return Set.copyOf(Bits.list(houses, house -> layout.houses().get(house).kind()));
    }

    private long[] cellsOf(int house) {
        return layout.houses().get(house).cells();
    }

    private long[] placesIn(int house) {
        return Bits.common(cellsOf(house), board.placesOf(digit));
    }
}
