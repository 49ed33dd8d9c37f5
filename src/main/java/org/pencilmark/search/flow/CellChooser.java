package org.pencilmark.search.flow;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.net.PetriNet;

/** Guesses in the cell with the fewest candidates: at random, or by the best {@link Hypothesis} if it has a net. */
final class CellChooser implements Chooser {

    private final Cover cover;
    private final ResidualCover residual;
    private final SplittableRandom random;
    private final @Nullable PetriNet net;
    private final Deadline deadline;

    CellChooser(
            Cover cover, ResidualCover residual, SplittableRandom random, @Nullable PetriNet net, Deadline deadline) {
        this.cover = cover;
        this.residual = residual;
        this.random = random;
        this.net = net;
        this.deadline = deadline;
    }

    @Override
    public int choose() {
        int cell = tightest();
        return net == null ? residual.option(cell, random.nextInt(residual.size(cell))) : likeliest(net, cell);
    }

    /** Ties are broken at random, so that restarts differ. Once the cells are filled, any other item that is still open will do. */
    private int tightest() {
        int best = -1;
        long fewest = Long.MAX_VALUE;
        int ties = 0;
        for (int item = 0; item < cover.primaryCount(); item++) {
            if (residual.size(item) > 0) {
                long size = residual.size(item) + (cover.isCell(item) ? 0L : Integer.MAX_VALUE);
                if (size < fewest) {
                    fewest = size;
                    ties = 0;
                }
                if (size == fewest && random.nextInt(++ties) == 0) {
                    best = item;
                }
            }
        }
        return best;
    }

    private int likeliest(PetriNet scoring, int cell) {
        BitSet open = new BitSet();
        for (int option = 0; option < residual.optionCount(); option++) {
            open.set(residual.inCover(option), residual.isLive(option));
        }
        Hypothesis hypothesis = new Hypothesis(scoring, residual.placed(), open, deadline);
        int best = -1;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < residual.size(cell); index++) {
            int option = residual.option(cell, index);
            double score = hypothesis.score(residual.inCover(option));
            if (score > bestScore) {
                best = option;
                bestScore = score;
            }
        }
        return best;
    }
}
