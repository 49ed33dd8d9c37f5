package org.pencilmark.search.dlx;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.search.Counter;
import org.pencilmark.search.CoverSearch;
import org.pencilmark.search.OptionOrder;
import org.pencilmark.search.Solutions;

/**
 * Solves and counts an exact cover by dancing links. The search branches on the item with the fewest options, weighted
 * by how often the item has run out of them. One object serves one search, on one thread.
 */
public final class Dlx extends CoverSearch implements Counter {

    private static final long FIRST_RUN_DEAD_ENDS = 1000;
    private static final double RUN_GROWTH = 1.2;

    private static final int WORK_PER_MOVE = 100;

    /** How much of what an item has gained in weight is carried into the next run. */
    private static final float DECAY = 0.5f;

    private final float[] weight;

    /** The node of the option chosen at each depth. */
    private final int[] chosen;

    private int[] options = {};
    private SplittableRandom random = new SplittableRandom(0);
    private @Nullable MoveListener listener;
    private double deadEnds = FIRST_RUN_DEAD_ENDS;
    private boolean guessing;
    private long moves;
    private long count;

    /** Follows the moves of the search. Within a run, items are uncovered in the reverse of the order in which they were covered. */
    public interface MoveListener {
        /** A run starts, with every item uncovered. */
        void started();

        void covered(int item);

        void uncovered(int item);

        /** The option is tried for the item that was covered last; its other items are covered next. */
        void tried(int option);
    }

    private enum End {
        EXHAUSTED,
        ENOUGH,
        GAVE_UP
    }

    public Dlx(Cover cover, BitSet allowed, Deadline deadline) {
        super(Engine.DLX, cover, allowed, deadline);
        weight = new float[cover.primaryCount()];
        Arrays.fill(weight, 1);
        chosen = new int[cover.primaryCount()];
    }

    /** Reports the moves of the search to the listener. */
    public Dlx watchedBy(MoveListener watcher) {
        listener = watcher;
        return this;
    }

    @Override
    protected void prepare() {
        options = OptionOrder.of(cover, allowed, seed);
        random = new SplittableRandom(seed).split();
    }

    @Override
    public boolean run(Solutions found) {
        guessing = found.isEmpty();
        if (search((long) deadEnds, (links, depth) -> keep(links, depth, found)) != End.GAVE_UP) {
            return true;
        }
        deadEnds *= found.isEmpty() ? RUN_GROWTH : PROOF_GROWTH;
        OptionOrder.shuffle(options, random);
        for (int item = 0; item < weight.length; item++) {
            weight[item] = 1 + (weight[item] - 1) * DECAY;
        }
        return false;
    }

    @Override
    public long work() {
        return WORK_PER_MOVE * moves;
    }

    /** Whether one run with at most this many dead ends shows that there is no solution. */
    public boolean refutes(long mostDeadEnds) {
        start(0);
        return search(mostDeadEnds, (links, depth) -> false) == End.EXHAUSTED;
    }

    @Override
    public boolean count(long limit) {
        start(0);
        return search(Long.MAX_VALUE, (links, depth) -> ++count < limit) == End.EXHAUSTED;
    }

    @Override
    public long counted() {
        return count;
    }

    private interface Visitor {
        /** Takes the solution in {@code chosen}, and says whether to go on. */
        boolean visit(DancingLinks links, int depth);
    }

    private End search(long deadEndsLeft, Visitor visitor) {
        DancingLinks links = new DancingLinks(cover, options, listener);
        int depth = 0;
        while (true) {
            checkAtSome(moves++);
            int item = links.choose(weight);
            int node;
            if (item >= 0 && links.length(item) > 0) {
                if (links.length(item) > 1 && guessing) {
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
    private int retreat(DancingLinks links, int from) {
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

    private boolean keep(DancingLinks links, int depth, Solutions found) {
        int[] solution = new int[depth];
        Arrays.setAll(solution, i -> links.optionOf(chosen[i]));
        guessing = false;
        return found.add(solution);
    }
}
