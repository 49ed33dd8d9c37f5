package org.pencilmark.search.flow;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;

/** Scores options by their marking when the reversible net has come to rest. */
public final class Steady {
    private static final int MOST_SWEEPS = 200;
    private static final double AT_REST = 1e-6;

    private Steady() {}

    /**
     * For each option of the cover, its share of its items' tokens, from 0 to 1. Singles are propagated first: what they
     * place scores 1, and what they rule out 0, as does an option that is not allowed. If they run into a contradiction,
     * all score 0.
     */
    public static double[] scores(Cover cover, BitSet allowed, Deadline deadline) {
        return scores(cover, allowed, deadline, soFar -> {});
    }

    /** The same, and after the singles and each sweep, the watcher may ask for the scores so far. */
    public static double[] scores(
            Cover cover, BitSet allowed, Deadline deadline, Consumer<Supplier<double[]>> watcher) {
        ResidualCover residual = new ResidualCover(cover, allowed);
        if (!residual.propagate()) {
            return new double[cover.optionCount()];
        }
        Sinkhorn sinkhorn = new Sinkhorn(cover, residual);
        Supplier<double[]> soFar = () -> scores(cover, residual, sinkhorn.marking());
        sinkhorn.gather();
        watcher.accept(soFar);
        double error = 1;
        for (int sweep = 0; sweep < MOST_SWEEPS && error > AT_REST; sweep++) {
            deadline.check();
            error = sinkhorn.sweep();
            watcher.accept(soFar);
        }
        return soFar.get();
    }

    private static double[] scores(Cover cover, ResidualCover residual, double[] marking) {
        double[] scores = new double[cover.optionCount()];
        for (int option = 0; option < residual.optionCount(); option++) {
            scores[residual.inCover(option)] = residual.isLive(option) ? marking[option] : 0;
        }
        for (int option : residual.placed()) {
            scores[option] = 1;
        }
        return scores;
    }
}
