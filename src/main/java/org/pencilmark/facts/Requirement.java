package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.Fillings;
import org.pencilmark.puzzle.Words;

/**
 * All that the constraint rules require of one clue, in the position as it is now. A filling gives each of its cells one of
 * its candidates, so that the clue holds and no two rivals are chosen. In a sentence it is the clue's name.
 */
public final class Requirement implements Shown {
    /** The most fillings that {@link #ways} lists, and the most digits. */
    private static final int FEW_WAYS = 4;

    private static final int FEW_DIGITS = 20;

    final Requirements.Source source;
    private final Grid grid;
    private final int[] members;
    private final long[] digits;
    private final Cells cells;
    private @Nullable Fillings fillings;
    private @Nullable Candidates blockers;
    private @Nullable List<Candidates> exclusions;
    private @Nullable List<Candidates> alternatives;

    /** Its cells have these digits, a word for each. */
    Requirement(Grid grid, Requirements.Source source, long[] digits) {
        this.grid = grid;
        this.source = source;
        this.digits = digits;
        members = source.cells();
        cells = grid.cellsAt(members);
    }

    /** What it says: the title of its constraint rule, or the equation of a combined sum. */
    public String law() {
        return source.law();
    }

    public Cells cells() {
        return cells;
    }

    /** Those of its cells that are not filled yet. */
    public Cells open() {
        return cells.open();
    }

    /** The houses that a combined sum starts from. */
    public Houses houses() {
        return source.houses();
    }

    /** Whether it has a filling. */
    public boolean isPossible() {
        return fillings().exist();
    }

    /** The candidates of its cells that no filling uses. */
    public Candidates unused() {
        return candidates(place -> ~fillings().used(place));
    }

    /** The digits that every filling puts in one of its open cells. */
    public Digits certain() {
        return Digits.of(open().digits().each().stream()
                .filter(digit -> needs(cells.candidates(digit)))
                .mapToInt(digit -> digit)
                .toArray());
    }

    /** Whether every filling uses one of the candidates. */
    public boolean needs(Candidates some) {
        long[] listed = new long[members.length];
        for (int place = 0; place < members.length; place++) {
            for (long left = digits[place]; left != 0; left &= left - 1) {
                listed[place] |= some.has(number(place, left)) ? left & -left : 0;
            }
        }
        return fillings().need(listed);
    }

    /** The candidates of other cells whose rivals it {@link #needs}. */
    public Candidates blockers() {
        if (blockers == null) {
            // For each candidate outside, the digits that it takes from each cell.
            Map<Integer, long[]> taken = new TreeMap<>();
            for (int place = 0; place < members.length; place++) {
                for (long left = openDigits(place); left != 0; left &= left - 1) {
                    for (int rival : candidate(place, left).rivals().numbers) {
                        taken.computeIfAbsent(rival, key -> new long[members.length])[place] |= left & -left;
                    }
                }
            }
            taken.entrySet()
                    .removeIf(rival -> Bits.has(cells.words(), grid.numbering.cell(rival.getKey()))
                            || !fillings().need(rival.getValue()));
            blockers = new Candidates(
                    grid, taken.keySet().stream().mapToInt(rival -> rival).toArray());
        }
        return blockers.remaining();
    }

    /** Its fillings, such as "1-2-4 or 1-3-4", in the clue's order; empty unless they are few and short. */
    public String ways() {
        return Words.or(fillings().all(Math.min(FEW_WAYS, FEW_DIGITS / Math.max(1, members.length))).stream()
                .map(way -> Arrays.stream(way).mapToObj(Integer::toString).collect(Collectors.joining("-")))
                .toList());
    }

    /** Sets of which at most one is true: a candidate, with those that it rules out of another cell through this clue. */
    public List<Candidates> exclusions() {
        if (exclusions == null) {
            exclusions = new ArrayList<>();
            for (int place = 0; place < members.length; place++) {
                for (long left = openDigits(place); left != 0; left &= left - 1) {
                    addExclusions(place, left & -left, exclusions);
                }
            }
        }
        return exclusions;
    }

    /** Each pair is listed under its earlier cell. */
    private void addExclusions(int place, long digit, List<Candidates> all) {
        Candidates assumed = candidate(place, digit);
        long[] left = fillings().after(place, digit);
        Candidates rivals = assumed.rivals();
        for (int later = place + 1; later < members.length && left[place] != 0; later++) {
            int other = later;
            Candidates lost = candidates(each -> each == other ? fillings().used(other) & ~left[other] : 0)
                    .without(rivals);
            if (!lost.isEmpty()) {
                all.add(assumed.plus(lost));
            }
        }
    }

    /** Pairs of candidates in two cells, of which every filling uses one or both. */
    public List<Candidates> alternatives() {
        if (alternatives == null) {
            alternatives = new ArrayList<>();
            for (int place = 0; place < members.length; place++) {
                for (long left = openDigits(place); left != 0; left &= left - 1) {
                    addAlternatives(place, left & -left, alternatives);
                }
            }
        }
        return alternatives;
    }

    private void addAlternatives(int place, long digit, List<Candidates> all) {
        long[] left = fillings().after(place, ~digit);
        Candidates denied = candidate(place, digit);
        for (int later = place + 1; later < members.length; later++) {
            if (Long.bitCount(left[later]) == 1 && openDigits(later) != 0) {
                all.add(denied.plus(candidate(later, left[later])));
            }
        }
    }

    /** The digits that a cell has in the fillings, unless that is just one. */
    private long openDigits(int place) {
        return Long.bitCount(fillings().used(place)) > 1 ? fillings().used(place) : 0;
    }

    boolean isFor(long[] now) {
        return Arrays.equals(digits, now);
    }

    private Candidates candidates(IntToLongFunction digitsAt) {
        return new Candidates(
                grid,
                IntStream.range(0, members.length)
                        .flatMap(place -> Arrays.stream(grid.board.candidates(
                                new int[] {members[place]}, new long[] {digitsAt.applyAsLong(place)})))
                        .sorted()
                        .toArray());
    }

    /** The candidate of a cell for the least of some digits. */
    private int number(int place, long some) {
        return grid.numbering.of(members[place], Long.numberOfTrailingZeros(some));
    }

    private Candidates candidate(int place, long some) {
        return new Candidates(grid, new int[] {number(place, some)});
    }

    private Fillings fillings() {
        if (fillings == null) {
            fillings = new Fillings(source.network().get(), members, digits);
        }
        return fillings;
    }

    @Override
    public String toString() {
        return source.name();
    }
}
