package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the coverings that bear on one cell. Were the digit there, the places that see it would be gone, and what is left
 * of n base houses would lie in only n - 1 cover houses.
 */
final class CoveringSearch {
    private final Grid grid;
    private final int digit;
    private final Cell target;
    private final Houses covers;
    private final int most;
    private final List<House> bases = new ArrayList<>();
    private final List<long[]> remains = new ArrayList<>();
    private final Map<List<Set<String>>, Covering> smallest = new LinkedHashMap<>();

    /** The base houses chosen so far, by their place in {@link #bases}, and the cover houses. */
    private final int[] base;

    private final int[] cover;

    /** Scratch sets, one for each depth of the search for a cover, which is the inner loop. */
    private final long[][] uncovered;

    private final boolean[] barred;

    CoveringSearch(Cell target, int digit, Houses baseHouses, Houses covers, int most) {
        grid = target.grid;
        this.digit = digit;
        this.target = target;
        this.covers = covers;
        this.most = most;
        for (House house : baseHouses.each()) {
            Cells left = house.cells().having(digit).without(target.peers());
            if (!left.isEmpty()
                    && !house.cells().has(target)
                    && house.cells().having(digit).size() > 1) {
                bases.add(house);
                remains.add(left.words);
            }
        }
        base = new int[most];
        cover = new int[most];
        uncovered = new long[most + 1][Bits.sizedFor(grid.cellCount()).length];
        barred = new boolean[grid.houseCount()];
        for (int house = 0; house < barred.length; house++) {
            barred[house] = !Bits.has(covers.words, house);
        }
    }

    /** The smallest for each mixture of kinds of house, among those that no smaller covering lies within. */
    Collection<Covering> run() {
        extend(0, 0, Bits.NONE);
        return smallest.values();
    }

    private void extend(int size, int from, long[] places) {
        grid.pulse.run();
        for (int next = from; next < bases.size(); next++) {
            if (Bits.meet(places, remains.get(next))) {
                continue;
            }
            base[size] = next;
            long[] all = Bits.union(places, remains.get(next));
            int house = bases.get(next).index;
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
        for (int house : grid.layout.housesOf(first)) {
            if (!barred[house]) {
                long[] cells = grid.houseAt(house).cells().words;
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
        Houses chosen = new Houses(grid, Bits.NONE);
        Houses others = chosen;
        Cells places = new Cells(grid, Bits.NONE);
        Cells twice = places;
        for (int i = 0; i < size; i++) {
            Cells own = bases.get(base[i]).cells().having(digit);
            twice = twice.plus(places.common(own));
            places = places.plus(own);
            chosen = chosen.plus(bases.get(base[i]));
            others = i < size - 1 ? others.plus(grid.houseAt(cover[i])) : others;
        }
        for (House last : target.houses()
                .common(covers)
                .common(places.houses())
                .without(others)
                .each()) {
            Houses all = others.plus(last);
            Covering found =
                    new Covering(chosen, all, places.without(all.cells()).plus(twice));
            smallest.merge(
                    List.of(chosen.kinds(), all.kinds()),
                    found,
                    (old, fresh) -> fresh.size() < old.size()
                                    || (fresh.size() == old.size()
                                            && fresh.fins().size() < old.fins().size())
                            ? fresh
                            : old);
        }
    }
}
