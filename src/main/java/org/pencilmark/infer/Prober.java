package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pencilmark.board.Board;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.filter.Propagation;
import org.pencilmark.limit.Deadline;

/** Assumes one digit at a time in a position, and follows the filters from it to see whether one fails. Not thread-safe. */
public final class Prober {
    private final Numbering numbering;
    private final Propagation state;

    /** The changes that the position itself makes to the hidden cells. */
    private final int prepared;

    /** Some constraints, and what they make true together. */
    public record Link(List<String> constraints, List<Integer> candidates) {}

    /**
     * How a candidate fails.
     *
     * @param givens the constraints that narrow pairs of cells before anything is assumed
     * @param links in order; the last makes nothing true, since it cannot hold
     */
    public record Proof(List<String> givens, List<Link> links) {}

    /** Candidates that were each refuted within so many rounds. */
    public record Refuted(List<Integer> candidates, int rounds) {}

    public Prober(Board board) {
        numbering = board.numbering();
        BitSet allowed = new BitSet(numbering.size());
        for (int number = 0; number < numbering.size(); number++) {
            allowed.set(
                    number,
                    board.isCandidate(number) || board.digit(numbering.cell(number)) == numbering.digit(number));
        }
        state = board.layout().model().start(allowed);
        state.freeze(cell -> true);
        state.settle();
        state.freeze(cell -> false);
        prepared = state.changes();
        state.undo(prepared);
    }

    /** The first few of those that fail soonest: within 4 rounds, or else 8, 16 and so on up to the most. */
    public Refuted soonest(int mostRounds, int mostFound) {
        BitSet unsettled = new BitSet();
        for (int candidate = 0; candidate < numbering.size(); candidate++) {
            int cell = numbering.cell(candidate);
            unsettled.set(candidate, state.isOpen(cell) && (state.digits(cell) >> numbering.digit(candidate) & 1) != 0);
        }
        List<Integer> refuted = new ArrayList<>();
        int rounds = 0;
        while (refuted.isEmpty() && rounds < mostRounds) {
            rounds = Math.min(mostRounds, Math.max(4, 2 * rounds));
            for (int candidate = unsettled.nextSetBit(0);
                    candidate >= 0 && refuted.size() < mostFound;
                    candidate = unsettled.nextSetBit(candidate + 1)) {
                Deadline.checkCurrent();
                assume(candidate);
                if (state.run(rounds) != Propagation.NONE) {
                    refuted.add(candidate);
                } else if (state.isAtRest()) {
                    // What follows from a harmless assumption is harmless.
                    settledSince(prepared).forEach(unsettled::clear);
                }
                state.undo(prepared);
            }
        }
        return new Refuted(refuted, rounds);
    }

    /** How a refuted candidate fails, with no constraint or cell that the rest could do without. */
    public Proof proof(int candidate) {
        assume(candidate);
        int failed = state.run(Integer.MAX_VALUE);
        List<Integer> sequence = sequence(failed);
        int[] whole = IntStream.range(0, prepared).map(state::changedBy).toArray();
        state.undo(0);
        BitSet fixed = new BitSet();
        for (int i = sequence.size() - 2; i >= 0; i--) {
            Integer spared = sequence.remove(i);
            if (spared == Propagation.NONE || replay(candidate, sequence, fixed).isEmpty()) {
                sequence.add(i, spared);
            }
        }
        for (Link link : replay(candidate, sequence, fixed).orElseThrow().links()) {
            for (int settled : link.candidates()) {
                fixed.set(numbering.cell(settled));
                fixed.set(
                        numbering.cell(settled),
                        replay(candidate, sequence, fixed).isPresent());
            }
        }
        Proof proof = replay(candidate, sequence, fixed).orElseThrow();
        state.freeze(cell -> true);
        Arrays.stream(whole).forEach(state::apply);
        state.freeze(cell -> false);
        state.undo(prepared);
        return proof;
    }

    /** The filters in the order that they acted, with the assumption among them. Of those before it, only the ones that bear on it. */
    private List<Integer> sequence(int failed) {
        List<Integer> sequence = new ArrayList<>(List.of(failed));
        BitSet read = new BitSet();
        Arrays.stream(state.filter(failed).reads()).forEach(read::set);
        for (int change = state.changes() - 1; change >= 0; change--) {
            int cause = state.changedBy(change);
            if (cause != sequence.get(sequence.size() - 1)
                    && (change >= prepared || read.get(state.changedCell(change)))) {
                sequence.add(cause);
                if (cause != Propagation.NONE) {
                    Arrays.stream(state.filter(cause).reads()).forEach(read::set);
                }
            }
        }
        Collections.reverse(sequence);
        return sequence;
    }

    /** Nothing, unless some filter of the sequence fails though the fixed cells never change. */
    private Optional<Proof> replay(int candidate, List<Integer> sequence, BitSet fixed) {
        Deadline.checkCurrent();
        List<String> givens = new ArrayList<>();
        List<String> acting = givens;
        List<Link> links = new ArrayList<>();
        boolean holds = true;
        state.freeze(cell -> true);
        for (int i = 0; holds && i < sequence.size(); i++) {
            if (sequence.get(i) == Propagation.NONE) {
                state.freeze(fixed::get);
                assume(candidate);
                acting = new ArrayList<>();
                continue;
            }
            int before = state.changes();
            holds = state.apply(sequence.get(i));
            acting.add(state.filter(sequence.get(i)).name);
            List<Integer> settled =
                    holds ? settledSince(before).sorted().boxed().toList() : List.of();
            if (!holds || !settled.isEmpty()) {
                links.add(new Link(acting, settled));
                acting = new ArrayList<>();
            }
        }
        state.freeze(cell -> false);
        state.undo(0);
        return holds ? Optional.empty() : Optional.of(new Proof(givens, links));
    }

    private IntStream settledSince(int change) {
        return IntStream.range(change, state.changes())
                .map(state::changedCell)
                .filter(cell -> cell < state.cellCount() && !state.isOpen(cell))
                .map(cell -> numbering.of(cell, Long.numberOfTrailingZeros(state.digits(cell))));
    }

    private void assume(int candidate) {
        state.keep(numbering.cell(candidate), 1L << numbering.digit(candidate));
    }
}
