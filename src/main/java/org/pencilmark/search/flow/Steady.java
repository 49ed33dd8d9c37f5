package org.pencilmark.search.flow;

import java.util.BitSet;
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
        double[] scores = new double[cover.optionCount()];
        ResidualCover residual = new ResidualCover(cover, allowed);
        if (!residual.propagate()) {
            return scores;
        }
        Sinkhorn sinkhorn = new Sinkhorn(cover, residual);
        sinkhorn.gather();
        for (int sweep = 0; sweep < MOST_SWEEPS && sinkhorn.sweep() > AT_REST; sweep++) {
            deadline.check();
        }
        for (int option = 0; option < residual.optionCount(); option++) {
            scores[residual.inCover(option)] = residual.isLive(option) ? sinkhorn.marking()[option] : 0;
        }
        for (int option : residual.placed()) {
            scores[option] = 1;
        }
        return scores;
    }
}
