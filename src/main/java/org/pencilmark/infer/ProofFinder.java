package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.filter.HouseFilter;
import org.pencilmark.filter.Propagation;
import org.pencilmark.infer.Inference.Removal;
import org.pencilmark.limit.Deadline;

/**
 * Works back from a failure to the removals that it rests on. No filter has to give reasons: it is run again without one
 * earlier removal after another, and those that it cannot do without are its reasons. A removal goes by a code for its cell
 * and digit, since hidden cells have no candidates.
 */
final class ProofFinder {
    private final Numbering numbering;
    private final Propagation trail;

    /** The position before the assumption, to run single filters in. */
    private final Propagation replay;

    /** The removals that the proof rests on. */
    private final BitSet needed = new BitSet();

    /** The removals of each change of the trail. */
    private int[][] removedBy = {};

    /** Both are in the position. The first is at rest, and what it has changed already is proved like the rest. */
    ProofFinder(Numbering numbering, Propagation trail, Propagation replay) {
        this.numbering = numbering;
        this.trail = trail;
        this.replay = replay;
        replay.undo(0);
    }

    /**
     * How the assumed candidates fail, when each is followed in turn and then each lemma is denied. It needs every lemma.
     * The trail is left with no changes.
     */
    Derivation explain(List<Integer> assumed, List<Integer> lemmas) {
        needed.clear();
        int failed = Propagation.NONE;
        for (int i = 0; failed == Propagation.NONE && i < assumed.size(); i++) {
            int number = assumed.get(i);
            if (!trail.keep(numbering.cell(number), bit(number))) {
                readTrail();
                needed.set(numbering.cell(number) * Long.SIZE + numbering.digit(number));
                int[] alone = {number};
                return conclude(
                        assumed, new Inference.ByChoice(Inference.NONE, Inference.NONE, alone, alone), Map.of());
            }
            failed = trail.run(Integer.MAX_VALUE);
        }
        Map<Integer, Integer> denials = new TreeMap<>(Comparator.reverseOrder());
        for (int lemma : lemmas) {
            denials.put(trail.changes(), lemma);
            trail.keep(numbering.cell(lemma), ~bit(lemma));
            failed = trail.run(Integer.MAX_VALUE);
        }
        return conclude(assumed, failure(failed), denials);
    }

    /** Each lemma comes under the change that denied it, the latest first. */
    private Derivation conclude(List<Integer> assumed, Inference conclusion, Map<Integer, Integer> denials) {
        List<Inference> backwards = new ArrayList<>(List.of(conclusion));
        denials.forEach((change, lemma) -> {
            workBack(change, backwards);
            undo(change);
            backwards.add(lemma(lemma));
        });
        workBack(0, backwards);
        undo(0);
        Collections.reverse(backwards);
        return new Derivation(assumed, backwards);
    }

    private Inference lemma(int number) {
        int start = trail.changes();
        trail.keep(numbering.cell(number), bit(number));
        List<Inference> backwards = new ArrayList<>(List.of(failure(trail.run(Integer.MAX_VALUE))));
        workBack(start, backwards);
        undo(start);
        Collections.reverse(backwards);
        return new Inference.Lemma(new Derivation(List.of(number), backwards));
    }

    private void undo(int earlier) {
        removals(earlier, trail.changes()).forEach(needed::clear);
        trail.undo(earlier);
    }

    /** The trail has just failed in this filter. */
    private Inference failure(int filter) {
        readTrail();
        int emptied = emptiedOutside(trail, filter);
        IntStream earlier = removals(0, startOfRun(filter, trail.changes()));
        // What it removed before it failed is part of its failure.
        trail.undo(startOfRun(filter, trail.changes()));
        return new Inference.ByFilter(
                trail.filter(filter),
                Map.of(),
                emptied,
                findReasons(
                        filter,
                        earlier,
                        emptied,
                        () -> !replay.apply(filter) && emptiedOutside(replay, filter) == emptied));
    }

    /** The cell beyond its own that a filter failed on, if any. With fewer reasons it may fail on another, which is not told. */
    private static int emptiedOutside(Propagation failed, int filter) {
        int cell = failed.emptiedCell();
        boolean outside =
                cell >= 0 && Arrays.stream(failed.filter(filter).cells).noneMatch(own -> own == cell);
        return outside ? cell : Inference.NONE;
    }

    /** Adds an inference for each run of a filter that is needed, from the end of the trail back to a change. */
    private void workBack(int first, List<Inference> backwards) {
        for (int end = trail.changes(); end > first; ) {
            int filter = trail.changedBy(end - 1);
            int start = startOfRun(filter, end);
            if (filter != Propagation.NONE && removals(start, end).anyMatch(needed::get)) {
                backwards.add(inference(filter, start, end));
            }
            end = start;
        }
    }

    /** A filter's run is credited with the earlier removals that it would make anyway, which spares their proofs. */
    private Inference inference(int filter, int start, int end) {
        BitSet changed = new BitSet();
        removals(start, end).filter(needed::get).forEach(code -> changed.set(cell(code)));
        boolean places = trail.filter(filter) instanceof HouseFilter;
        BitSet removed = new BitSet();
        IntPredicate wanted = code -> changed.get(cell(code)) && (places || needed.get(code));
        removals(start, end).filter(wanted).forEach(removed::set);
        BooleanSupplier outcome = () -> replay.apply(filter) && removed.stream().noneMatch(this::isLeft);
        BitSet earlier = new BitSet();
        removals(0, start).forEach(earlier::set);
        int[] inferred = IntStream.range(0, start)
                .filter(change -> trail.changedBy(change) != Propagation.NONE)
                .flatMap(change -> Arrays.stream(removedBy[change]))
                .filter(wanted)
                .toArray();
        for (int code : inferred) {
            earlier.clear(code);
            removed.set(code);
            boolean spared = holdsWithout(earlier, outcome);
            earlier.set(code, !spared);
            removed.set(code, spared);
            needed.set(code, needed.get(code) && !spared);
        }
        Map<Integer, Long> lost = new TreeMap<>();
        removed.stream().forEach(code -> lost.merge(cell(code), 1L << digit(code), (a, b) -> a | b));
        return new Inference.ByFilter(
                trail.filter(filter),
                lost,
                Inference.NONE,
                findReasons(filter, removals(0, start).filter(earlier::get), Inference.NONE, outcome));
    }

    private boolean holdsWithout(BitSet removals, BooleanSupplier outcome) {
        Deadline.tick();
        removals.stream().forEach(code -> replay.keep(cell(code), ~(1L << digit(code))));
        boolean holds = outcome.getAsBoolean();
        replay.undo(0);
        return holds;
    }

    /** What an assumption or a lemma itself removes costs nothing, so it counts as needed. */
    private void readTrail() {
        long[] digits = trail.digits().clone();
        removedBy = new int[trail.changes()][];
        for (int change = removedBy.length - 1; change >= 0; change--) {
            int cell = trail.changedCell(change);
            long gone = trail.changedFrom(change) & ~digits[cell];
            digits[cell] = trail.changedFrom(change);
            removedBy[change] = BitSet.valueOf(new long[] {gone}).stream()
                    .map(digit -> cell * Long.SIZE + digit)
                    .toArray();
            if (trail.changedBy(change) == Propagation.NONE) {
                Arrays.stream(removedBy[change]).forEach(needed::set);
            }
        }
    }

    /** Where the changes begin that a filter made in a row, up to the end. */
    private int startOfRun(int filter, int end) {
        int start = end;
        while (start > 0 && trail.changedBy(start - 1) == filter) {
            start--;
        }
        return start;
    }

    private IntStream removals(int start, int end) {
        return Arrays.stream(removedBy, start, end).flatMapToInt(Arrays::stream);
    }

    /**
     * Marks as needed enough of the removals, in the filter's cells and one other, for the outcome. Those that are needed
     * anyway stay in for now. Whether this filter uses them matters only to a reader, and is found on demand.
     */
    private Supplier<List<Removal>> findReasons(
            int filter, IntStream removals, int otherCell, BooleanSupplier outcome) {
        BitSet read = new BitSet();
        Arrays.stream(trail.filter(filter).reads()).forEach(read::set);
        int[] earlier = removals.filter(code -> read.get(cell(code)) || cell(code) == otherCell)
                .toArray();
        int[] kept = enough(earlier, needed::get, outcome);
        Arrays.stream(kept).forEach(needed::set);
        return () -> Arrays.stream(enough(kept, code -> false, outcome))
                .mapToObj(code -> new Removal(cell(code), digit(code)))
                .toList();
    }

    /** The latest are the first to be left out, since they take the longest to prove. */
    private int[] enough(int[] removals, IntPredicate free, BooleanSupplier outcome) {
        BitSet kept = new BitSet();
        Arrays.stream(removals).forEach(kept::set);
        for (int i = removals.length - 1; i >= 0; i--) {
            if (!free.test(removals[i])) {
                kept.clear(removals[i]);
                kept.set(removals[i], !holdsWithout(kept, outcome));
            }
        }
        return Arrays.stream(removals).filter(kept::get).toArray();
    }

    private boolean isLeft(int code) {
        return (replay.digits(cell(code)) >> digit(code) & 1) != 0;
    }

    private long bit(int number) {
        return 1L << numbering.digit(number);
    }

    private static int cell(int code) {
        return code / Long.SIZE;
    }

    private static int digit(int code) {
        return code % Long.SIZE;
    }
}
