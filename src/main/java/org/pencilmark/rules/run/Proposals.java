package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.FactTable;

/**
 * The deductions of one rule that still hold, in order of cost and first effect. A step can only move a deduction's first
 * effect on, so each is looked at again only when it comes to the front. On a large grid, thousands wait their turn.
 */
final class Proposals {
    private static final int FEWEST_WORTH_PRUNING = 64;

    private final PriorityQueue<Waiting> queue = new PriorityQueue<>();

    /** A rule may go on with a deduction after it has inserted it, so the new ones are sorted only when they are asked for. */
    private final List<Waiting> unsorted = new ArrayList<>();

    private int pruneAt = FEWEST_WORTH_PRUNING;

    private static final class Waiting implements Comparable<Waiting> {
        private final Deduction deduction;
        private final MatchOutput source;
        private int firstEffect;

        Waiting(Deduction deduction, MatchOutput source) {
            this.deduction = deduction;
            this.source = source;
        }

        int firstEffectNow() {
            return source.withdrawn ? FactTable.NO_EFFECT : FactTable.firstEffect(deduction);
        }

        @Override
        public int compareTo(Waiting other) {
            int order = Double.compare(deduction.cost(), other.deduction.cost());
            return order != 0 ? order : Integer.compare(firstEffect, other.firstEffect);
        }
    }

    void add(Deduction deduction, MatchOutput source) {
        unsorted.add(new Waiting(deduction, source));
    }

    /** All that would still change the board, in no order. */
    List<Deduction> all() {
        sortNew();
        prune();
        List<Deduction> all = new ArrayList<>(queue.size());
        queue.forEach(waiting -> all.add(waiting.deduction));
        return all;
    }

    /** Those that tie for the least cost and the first effect. */
    List<Deduction> leading() {
        sortNew();
        if (queue.isEmpty()) {
            return List.of();
        }
        List<Waiting> leaders = new ArrayList<>(2);
        while (!queue.isEmpty() && (leaders.isEmpty() || queue.element().compareTo(leaders.get(0)) == 0)) {
            Waiting next = queue.remove();
            if (next.firstEffect == next.firstEffectNow()) {
                leaders.add(next);
            } else {
                sort(next);
            }
        }
        List<Deduction> deductions = new ArrayList<>(leaders.size());
        for (Waiting leader : leaders) {
            queue.add(leader);
            deductions.add(leader.deduction);
        }
        return deductions;
    }

    private void sortNew() {
        for (Waiting waiting : unsorted) {
            sort(waiting);
        }
        unsorted.clear();
        if (queue.size() > pruneAt) {
            prune();
        }
    }

    private void sort(Waiting waiting) {
        waiting.firstEffect = waiting.firstEffectNow();
        if (waiting.firstEffect != FactTable.NO_EFFECT) {
            queue.add(waiting);
        }
    }

    private void prune() {
        queue.removeIf(waiting -> waiting.firstEffectNow() == FactTable.NO_EFFECT);
        pruneAt = Math.max(FEWEST_WORTH_PRUNING, 2 * queue.size());
    }
}
