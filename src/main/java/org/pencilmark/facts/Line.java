package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.constraint.Arrangements;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** A fact: a row or a column of a nonogram, with its clue. Places along it count from 1. */
@ClassReactive
public final class Line extends Part {
    private final Message name;
    private final List<Integer> lengths;
    private final int total;
    private final Arrangements arrangements;

    /** For each place from 0, the place itself, its digit or 0, and a bit for each digit that it may have. */
    private final int[] places;

    private final int[] digits;
    private final long[] allowed;
    private long[] table = {};
    private boolean tableHolds;
    private boolean possible;
    private @Nullable List<Run> runs;
    private @Nullable List<Stretch> blocks;

    Line(Grid grid, Message name, int[] members, List<Integer> lengths) {
        super(grid, members);
        this.name = name;
        this.lengths = lengths;
        total = lengths.stream().mapToInt(length -> length).sum();
        arrangements = new Arrangements(lengths());
        places = IntStream.range(0, members.length).toArray();
        digits = Arrays.stream(members).map(grid.board::digit).toArray();
        allowed = Arrays.stream(digits)
                .mapToLong(digit -> digit == 0 ? -1 : 1L << digit)
                .toArray();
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
        return covered(Run::packed, Run::packed);
    }

    /** From the earliest start of one of its runs to the latest end. */
    public Stretch range(Run run) {
        return new Stretch(this, run.earliest(), run.latest() + run.length() - 1);
    }

    /** The cells in the {@link #range} of some run. */
    public Cells reach() {
        return covered(Run::earliest, Run::latest);
    }

    /** The complete line filter: the open cells' candidates that hold in every arrangement of its runs. */
    public Candidates certain() {
        IntStream.Builder found = IntStream.builder();
        for (int place = 0; isPossible() && place < members.length; place++) {
            long left = arrangements.digitsAt(table(), place);
            if (Long.bitCount(left) == 1 && digitAt(place + 1) == 0) {
                found.add(grid.numbering.of(members[place], Long.numberOfTrailingZeros(left)));
            }
        }
        return new Candidates(grid, found.build().toArray()).remaining();
    }

    /** In order; none if the line is not possible. */
    public List<Run> runs() {
        if (runs == null) {
            runs = isPossible() ? placeRuns() : List.of();
        }
        return runs;
    }

    public List<Run> runsLongerThan(int length) {
        List<Run> longer = new ArrayList<>(runs());
        longer.removeIf(run -> run.length() <= length);
        return longer;
    }

    /** A run starts after the earliest end of the one before it, and likewise at the latest. */
    private List<Run> placeRuns() {
        int[] latest = new int[lengths.size()];
        for (int run = latest.length - 1, start = members.length + 2; run >= 0; run--) {
            start -= lengths.get(run) + 1;
            while (!arrangements.startsAt(table(), run, start - 1)) {
                start--;
            }
            latest[run] = start;
        }
        Run[] all = new Run[latest.length];
        for (int run = 0, packed = 1, start = 1; run < all.length; run++) {
            while (!arrangements.startsAt(table(), run, start - 1)) {
                start++;
            }
            all[run] = new Run(lengths.get(run), packed, start, latest[run]);
            packed += lengths.get(run) + 1;
            start += lengths.get(run) + 1;
        }
        return List.of(all);
    }

    /** The runs that can reach some place from one to another. */
    List<Run> runsNear(int first, int last) {
        List<Run> all = runs();
        int from = 0;
        for (int to = all.size(); from < to; ) {
            int middle = (from + to) >>> 1;
            if (all.get(middle).latest() + all.get(middle).length() <= first) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        int to = from;
        while (to < all.size() && all.get(to).earliest() <= last) {
            to++;
        }
        return all.subList(from, to);
    }

    /** Each longest stretch of filled cells; none if the line is not possible. */
    public List<Stretch> blocks() {
        if (blocks == null) {
            blocks = Collections.unmodifiableList(stretches(place -> digitAt(place) == Kind.MARKED));
        }
        return blocks;
    }

    /** Each two blocks that have just one open cell between them, as one stretch. */
    public List<Stretch> neighbours() {
        List<Stretch> found = new ArrayList<>();
        List<Stretch> all = blocks();
        for (int i = 1; i < all.size(); i++) {
            int between = all.get(i - 1).last() + 1;
            if (all.get(i).first() == between + 1 && digitAt(between) == 0) {
                found.add(joining(all.get(i - 1), all.get(i)));
            }
        }
        return found;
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
        return place < 1 || place > members.length ? Kind.CROSSED : digits[place - 1];
    }

    @Override
    void filled(int member, int digit) {
        super.filled(member, digit);
        int place = Arrays.binarySearch(members, member);
        digits[place] = digit;
        allowed[place] = 1L << digit;
        tableHolds = false;
        runs = null;
        blocks = null;
    }

    /** The cells of each run when it starts anywhere from one place to another. */
    private Cells covered(ToIntFunction<Run> firstStart, ToIntFunction<Run> lastStart) {
        int[] found = new int[members.length];
        int count = 0;
        int place = 1;
        for (Run run : runs()) {
            int end = lastStart.applyAsInt(run) + run.length();
            for (place = Math.max(place, firstStart.applyAsInt(run)); place < end; place++) {
                found[count++] = members[place - 1];
            }
        }
        return grid.cellsAt(Arrays.copyOf(found, count));
    }

    private List<Stretch> stretches(IntPredicate belongs) {
        List<Stretch> found = new ArrayList<>();
        int last = isPossible() ? members.length : 0;
        for (int place = 1, first = 1; place <= last; place++) {
            if (!belongs.test(place)) {
                first = place + 1;
            } else if (!belongs.test(place + 1)) {
                found.add(new Stretch(this, first, place));
            }
        }
        return found;
    }

    private long[] table() {
        if (!tableHolds) {
            tableHolds = true;
            table = table.length > 0 ? table : new long[arrangements.tableSize(members.length)];
            Arrays.fill(table, 0);
            possible = arrangements.fill(table, places, allowed);
        }
        return table;
    }

    /** Such as "row 2". */
    @Override
    Phrase phrase() {
        return name;
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
