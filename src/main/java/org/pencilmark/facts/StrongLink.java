package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.LinkGraph;
import org.pencilmark.puzzle.PencilmarkException;

/** A derived fact: sets of candidates, its ends, of which at most one holds no true candidate. Most have two ends. */
public final class StrongLink {
    /** Of two links, the one with no reason, or else with the shorter. */
    static final BinaryOperator<StrongLink> SIMPLER =
            BinaryOperator.minBy(Comparator.comparing(link -> link.reason, Comparator.nullsFirst(Reason.ORDER)));

    private final List<Candidates> ends;
    private final Candidates candidates;
    private final Cells cells;
    private final Digits digits;
    private final LinkGraph.Strong numbers;
    private @Nullable Reason reason;

    /** How many candidates it has, and the first of them, which settle most comparisons. */
    private final long rank;

    /** If no candidate of one end is true, some candidate of the other is. */
    public StrongLink(Candidates one, Candidates other) {
        this(List.of(one, other));
    }

    /** If no candidate of one end is true, some candidate of every other end is. */
    public StrongLink(List<Candidates> ends) {
        List<Candidates> sorted = new ArrayList<>(ends);
        sorted.sort(Candidates.ORDER);
        if (sorted.size() < 2 || sorted.get(0).isEmpty()) {
            throw new PencilmarkException("a strong link needs two ends with a candidate each, not " + sorted);
        }
        this.ends = Collections.unmodifiableList(sorted);
        Candidates all = sorted.get(0);
        for (int i = 1; i < sorted.size(); i++) {
            all = all.plus(sorted.get(i));
        }
        candidates = all;
        rank = ((long) all.size() << Integer.SIZE) + all.numbers[0];
        cells = all.cells();
        digits = all.digits();
        int[][] endNumbers = new int[sorted.size()][];
        Arrays.setAll(endNumbers, end -> sorted.get(end).numbers);
        numbers = new LinkGraph.Strong(endNumbers, all.numbers);
    }

    /**
     * Says why the link holds, for every step that uses it to repeat. Each {@code {}} of the template stands for the next
     * of the parts. Call it before the link is inserted.
     */
    public StrongLink because(String template, Object... parts) {
        // With many ends, the link's name would be longer than its reason.
        Reason why = new Reason(template, parts);
        reason = ends.size() == 2
                ? new Reason("the link {} holds because {}", this, why)
                : new Reason("a link holds because {}", why);
        return this;
    }

    /** Adds to the evidence of every step that uses the link. It comes after {@link #because}. */
    public StrongLink show(String role, Shown... things) {
        if (reason == null) {
            throw new PencilmarkException("a link needs a reason before it shows anything: add .because(\"...\")");
        }
        reason.show(role, things);
        return this;
    }

    public List<Candidates> ends() {
        return ends;
    }

    /** Those of all its ends. */
    public Candidates candidates() {
        return candidates;
    }

    public Cells cells() {
        return cells;
    }

    public Digits digits() {
        return digits;
    }

    /** Whether it joins just one candidate to one other. */
    public boolean isPlain() {
        return candidates.size() == 2;
    }

    /** Whether its ends are the digits of an almost locked set, such as a cell with two candidates. */
    public boolean isInSet() {
        return ends.size() == cells.size() + 1
                && digits.size() == ends.size()
                && digits.equals(cells.digits())
                && cellsSeeEachOther();
    }

    private boolean cellsSeeEachOther() {
        for (int cell = Bits.next(cells.words(), 0); cell >= 0; cell = Bits.next(cells.words(), cell + 1)) {
            if (Bits.commonSize(cells.words(), cells.grid.layout.peersOf(cell)) < cells.size() - 1) {
                return false;
            }
        }
        return true;
    }

    LinkGraph.Strong numbers() {
        return numbers;
    }

    Optional<Reason> reason() {
        return Optional.ofNullable(reason);
    }

    /** One of each set of links that have the same ends, in a fixed order. One that needs no reason is preferred. */
    static List<StrongLink> distinct(Collection<StrongLink> links) {
        StrongLink[] sorted = links.toArray(new StrongLink[0]);
        Arrays.sort(sorted, StrongLink::compare);
        List<StrongLink> distinct = new ArrayList<>(sorted.length);
        for (StrongLink link : sorted) {
            int last = distinct.size() - 1;
            if (last >= 0 && link.compare(distinct.get(last)) == 0) {
                distinct.set(last, SIMPLER.apply(distinct.get(last), link));
            } else {
                distinct.add(link);
            }
        }
        return distinct;
    }

    private int compare(StrongLink other) {
        if (rank != other.rank) {
            return Long.compare(rank, other.rank);
        }
        int order = Candidates.ORDER.compare(candidates, other.candidates);
        for (int i = 0; order == 0 && i < Math.min(ends.size(), other.ends.size()); i++) {
            order = Candidates.ORDER.compare(ends.get(i), other.ends.get(i));
        }
        return order != 0 ? order : Integer.compare(ends.size(), other.ends.size());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StrongLink that && ends.equals(that.ends) && Objects.equals(reason, that.reason);
    }

    @Override
    public int hashCode() {
        return candidates.hashCode();
    }

    /** Eureka notation, such as {@code (7)r1c2=(7)r1c8}. */
    @Override
    public String toString() {
        return ends.stream().map(Candidates::eureka).collect(Collectors.joining("="));
    }
}
