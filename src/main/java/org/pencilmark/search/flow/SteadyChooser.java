package org.pencilmark.search.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.pencilmark.cover.Cover;

/** Guesses the option with the highest steady marking anywhere. Each iteration starts from the marking of the guess before. */
final class SteadyChooser implements Chooser {
    private static final int FIRST_SWEEPS = 30;

    /** On 25x25 grids, more sweeps than this took more guesses as well as more time. */
    private static final int LATER_SWEEPS = 1;

    /** Added at random to the scores, so that a restart takes another way. */
    private static final double NOISE = 0.03;

    /** Bounds the memory: markings are saved for as many of the deepest guesses as fit in this many shares. */
    private static final int MOST_SAVED = 1 << 21;

    private final ResidualCover residual;
    private final Sinkhorn sinkhorn;
    private final SplittableRandom random;
    private final List<double[]> saved = new ArrayList<>();
    private final int[] depthSaved;
    private int lastDepth;
    private long work;

    SteadyChooser(Cover cover, ResidualCover residual, SplittableRandom random) {
        this.residual = residual;
        this.random = random;
        sinkhorn = new Sinkhorn(cover, residual);
        depthSaved = new int[1 + Math.min(cover.primaryCount(), MOST_SAVED / (1 + sinkhorn.marking().length))];
        Arrays.fill(depthSaved, -1);
    }

    @Override
    public int choose() {
        double[] marking = sinkhorn.marking();
        int depth = residual.depth();
        int slot = depth % depthSaved.length;
        int sweeps = LATER_SWEEPS;
        if (depth <= lastDepth && depthSaved[slot] == depth) {
            System.arraycopy(saved.get(slot), 0, marking, 0, marking.length);
        } else if (depth <= lastDepth) {
            sinkhorn.reset();
            sweeps = FIRST_SWEEPS;
        }
        work += (long) sweeps * sinkhorn.gather();
        for (int sweep = 0; sweep < sweeps; sweep++) {
            sinkhorn.sweep();
        }
        if (slot == saved.size()) {
            saved.add(new double[marking.length]);
        }
        System.arraycopy(marking, 0, saved.get(slot), 0, marking.length);
        depthSaved[slot] = depth;
        lastDepth = depth;
        return highest(marking);
    }

    @Override
    public long work() {
        return work;
    }

    private int highest(double[] marking) {
        int best = -1;
        double bestScore = -1;
        for (int option = 0; option < residual.optionCount(); option++) {
            if (marking[option] + NOISE > bestScore && residual.isLive(option)) {
                double score = marking[option] + NOISE * random.nextDouble();
                if (score > bestScore) {
                    best = option;
                    bestScore = score;
                }
            }
        }
        return best;
    }
}
