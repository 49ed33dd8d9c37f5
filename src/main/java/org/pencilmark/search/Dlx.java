package org.pencilmark.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.pencilmark.cover.Cover;

/**
 * Solves and counts an exact cover by dancing links. The search branches on the item with the fewest options, weighted
 * by how often the item has run out of them. One object serves one search, on one thread.
 */
public final class Dlx {
    private static final int MOVES_BETWEEN_CHECKS = 1024;
    private static final long FIRST_RUN_DEAD_ENDS = 1000;
    private static final double RUN_GROWTH = 1.2;

    /** How much of what an item has gained in weight is carried into the next run. */
    private static final float DECAY = 0.5f;

    private final Cover cover;
    private final int[] options;
    private final Deadline deadline;
    private final float[] weight;

    /** The node of the option chosen at each depth. */
    private final int[] chosen;

    private final List<int[]> solutions = new ArrayList<>();
    private long count;
    private long guesses;

    private enum End {
        EXHAUSTED,
        ENOUGH,
        GAVE_UP
    }

    /** Prepares a search that may use only the allowed options. */
    public Dlx(Cover cover, BitSet allowed, Deadline deadline) {
        this.cover = cover;
        this.deadline = deadline;
        options = allowed.stream().toArray();
        weight = new float[cover.primaryCount()];
        Arrays.fill(weight, 1);
        chosen = new int[cover.primaryCount()];
    }

    /**
     * Up to {@code limit} different solutions, each as its options in ascending order. Fewer means that there are no
     * more. One early wrong choice can bury a search on a large grid, so runs are cut short and restarted in a random
     * order; each run is longer than the last, which keeps the search complete.
     */
    public List<int[]> solve(int limit, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double deadEnds = FIRST_RUN_DEAD_ENDS;
        while (run((long) deadEnds, (links, depth) -> keep(links, depth) < limit) == End.GAVE_UP) {
            deadEnds *= RUN_GROWTH;
            shuffle(random);
            for (int item = 0; item < weight.length; item++) {
                weight[item] = 1 + (weight[item] - 1) * DECAY;
            }
        }
        return List.copyOf(solutions);
    }

    /** Counts solutions until there are {@code limit}, and says whether that was all of them. */
    public boolean count(long limit) {
        return run(Long.MAX_VALUE, (links, depth) -> ++count < limit) == End.EXHAUSTED;
    }

    /** The solutions counted so far, which stand even if the time ran out. */
    public long counted() {
        return count;
    }

    /** The choices among several options that were made up to the first solution, over all runs. */
    public long guesses() {
        return guesses;
    }

    private interface Visitor {
        /** Takes the solution in {@code chosen}, and says whether to go on. */
        boolean visit(Links links, int depth);
    }

    private End run(long deadEndsLeft, Visitor visitor) {
        Links links = new Links(cover, options);
        int depth = 0;
        for (long moves = 0; ; moves++) {
            if (moves % MOVES_BETWEEN_CHECKS == 0) {
                deadline.check();
            }
            int item = links.choose(weight);
            int node;
            if (item >= 0 && links.length(item) > 0) {
                if (links.length(item) > 1 && solutions.isEmpty()) {
                    guesses++;
                }
                links.cover(item);
                node = links.below(item);
            } else {
                if (item >= 0) {
                    weight[item]++;
                    if (--deadEndsLeft < 0) {
                        return End.GAVE_UP;
                    }
                } else if (!visitor.visit(links, depth)) {
                    return End.ENOUGH;
                }
                depth = retreat(links, depth);
                if (depth < 0) {
                    return End.EXHAUSTED;
                }
                node = links.below(chosen[depth]);
            }
            chosen[depth++] = node;
            links.select(node);
        }
    }

    /** Undoes choices back to the deepest one that has an untried option, and returns its depth, or -1. */
    private int retreat(Links links, int from) {
        for (int depth = from - 1; depth >= 0; depth--) {
            links.unselect(chosen[depth]);
            int next = links.below(chosen[depth]);
            if (!links.isHead(next)) {
                return depth;
            }
            links.uncover(next);
        }
        return -1;
    }

    /** Adds the current solution unless an earlier run found it, and returns how many there are. */
    private int keep(Links links, int depth) {
        int[] solution = new int[depth];
        Arrays.setAll(solution, i -> links.optionOf(chosen[i]));
        Arrays.sort(solution);
        if (solutions.stream().noneMatch(known -> Arrays.equals(known, solution))) {
            solutions.add(solution);
        }
        return solutions.size();
    }

    private void shuffle(SplittableRandom random) {
        for (int i = options.length - 1; i > 0; i--) {
            int j = random.nextInt(i + 1);
            int option = options[i];
            options[i] = options[j];
            options[j] = option;
        }
    }
}
