package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.constraint.Arrangements;
import org.pencilmark.puzzle.Kind;

/** A fact: a row or a column of a nonogram, with its clue. Places along it count from 1. */
@ClassReactive
public final class Line extends Part {
    private final String name;
    private final List<Integer> lengths;
    private final int total;
    private final Arrangements arrangements;
    private long @Nullable [] table;
    private boolean possible;
    private @Nullable List<Run> runs;

    Line(Grid grid, String name, int[] members, List<Integer> lengths) {
        super(grid, members);
        this.name = name;
        this.lengths = lengths;
        total = lengths.stream().mapToInt(length -> length).sum();
        arrangements = new Arrangements(lengths());
    }

    /** The lengths of its runs as they are printed, such as "2 1 3", or "0". */
    public String clue() {
        return lengths.isEmpty() ? "0" : lengths.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** The cells that its runs fill between them. */
    public int total() {
        return total;
    }

    /** The cells to spare when its runs are packed together; below 0 if they do not fit. */
    public int slack() {
        return members.length - total - Math.max(0, lengths.size() - 1);
    }

    /** Whether some arrangement of its runs agrees with what is marked and crossed out. */
    public boolean isPossible() {
        table();
        return possible;
    }

    /** The cells at some places, with both ends included. Places beyond the line are passed over. */
    public Cells span(int first, int last) {
        int from = Math.min(members.length, Math.max(0, first - 1));
        return grid.cellsAt(Arrays.copyOfRange(members, from, Math.max(from, Math.min(last, members.length))));
    }

    /** The cells that its runs fill when they are packed against its start. */
    public Cells packed() {
        return covered(run -> span(run.packed(), run.packed() + run.length() - 1));
    }

    /** From the earliest start of one of its runs to the latest end. */
    public Stretch range(Run run) {
        return new Stretch(this, run.earliest(), run.latest() + run.length() - 1);
    }

    /** The cells in the {@link #range} of some run. */
    public Cells reach() {
        return covered(run -> range(run).cells());
    }

    /** The complete line filter: the open cells' candidates that hold in every arrangement of its runs. */
    public Candidates certain() {
        IntStream.Builder found = IntStream.builder();
        for (int place = 0; isPossible() && place < members.length; place++) {
            long digits = arrangements.digitsAt(table(), place);
            if (Long.bitCount(digits) == 1 && digitAt(place + 1) == 0) {
                found.add(grid.numbering.of(members[place], Long.numberOfTrailingZeros(digits)));
            }
        }
        return new Candidates(grid, found.build().toArray()).remaining();
    }

    /** In order; none if the line is not possible. */
    public List<Run> runs() {
        if (runs == null) {
            runs = new ArrayList<>();
            for (int run = 0, packed = 1; isPossible() && run < lengths.size(); packed += lengths.get(run++) + 1) {
                int earliest = packed;
                int latest = packed + slack();
                while (!arrangements.startsAt(table(), run, earliest - 1)) {
                    earliest++;
                }
                while (!arrangements.startsAt(table(), run, latest - 1)) {
                    latest--;
                }
                runs.add(new Run(lengths.get(run), packed, earliest, latest));
            }
        }
        return Collections.unmodifiableList(runs);
    }

    /** Each longest stretch of filled cells; none if the line is not possible. */
    public List<Stretch> blocks() {
        return stretches(place -> digitAt(place) == Kind.MARKED);
    }

    /** Each longest stretch with no cell crossed out; none if the line is not possible. */
    public List<Stretch> gaps() {
        return stretches(place -> digitAt(place) != Kind.CROSSED);
    }

    /** The stretch from the start of one to the end of a later one. */
    public Stretch joining(Stretch one, Stretch later) {
        return new Stretch(this, one.first(), later.last());
    }

    int[] lengths() {
        return lengths.stream().mapToInt(length -> length).toArray();
    }

    /** What lies beyond the ends counts as crossed out. */
    int digitAt(int place) {
        return place < 1 || place > members.length
                ? Kind.CROSSED
                : grid.cellAt(members[place - 1]).digit();
    }

    @Override
    void filled(int member, int digit) {
        super.filled(member, digit);
        table = null;
        runs = null;
    }

    private Cells covered(Function<Run, Cells> cells) {
        return runs().stream().map(cells).reduce(span(1, 0), Cells::plus);
    }

    private List<Stretch> stretches(IntPredicate belongs) {
        List<Stretch> found = new ArrayList<>();
        for (int place = 1, first = 1; isPossible() && place <= members.length; place++) {
            if (!belongs.test(place)) {
                first = place + 1;
            } else if (!belongs.test(place + 1)) {
                found.add(new Stretch(this, first, place));
            }
        }
        return found;
    }

    private long[] table() {
        if (table == null) {
            long[] digits = new long[members.length];
            Arrays.setAll(digits, place -> digitAt(place + 1) == 0 ? -1 : 1L << digitAt(place + 1));
            table = new long[arrangements.tableSize(members.length)];
            possible =
                    arrangements.fill(table, IntStream.range(0, members.length).toArray(), digits);
        }
        return table;
    }

    /** Such as "row 2". */
    @Override
    public String toString() {
        return name;
    }
}
