package org.pencilmark.search.flow;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.net.PetriNet;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.search.CoverSearch;
import org.pencilmark.search.Solutions;

/**
 * Propagates singles and guesses the option that a {@link Ranking} puts first; if that fails, removes the option and
 * ranks again. The ranking only orders the search, so a bad one costs time and never a solution.
 */
public final class Flow extends CoverSearch {
    /** A first run of N²/3 guesses on an N by N Sudoku, which has 4N² items. */
    private static final double ITEMS_PER_GUESS = 12;

    private static final double SHORTEST_RUN = 200;

    private static final double RUN_GROWTH = 1.05;

    private final Ranking ranking;
    private final ResidualCover residual;
    private @Nullable Chooser chooser;
    private double allowance;
    private long choices;

    public Flow(Cover cover, BitSet allowed, Ranking ranking, Deadline deadline) {
        super(Engine.FLOW, cover, allowed, deadline);
        this.ranking = ranking;
        residual = new ResidualCover(cover, allowed);
        allowance = Math.max(SHORTEST_RUN, cover.primaryCount() / ITEMS_PER_GUESS);
    }

    @Override
    public long work() {
        return choices * cover.itemCount() + (chooser == null ? 0 : chooser.work());
    }

    /** What a run removes with no guess in force stays out for the next. */
    @Override
    public boolean run(Solutions found) {
        boolean consistent = residual.propagate();
        long end = choices + (long) allowance;
        while (true) {
            deadline.check();
            if (consistent && !residual.isSolved()) {
                if (choices == end) {
                    break;
                }
                choices++;
                guesses += found.isEmpty() ? 1 : 0;
                consistent = residual.guess(chooser().choose());
            } else if ((consistent && !found.add(residual.placed())) || residual.depth() == 0) {
                return true;
            } else {
                consistent = residual.refute(residual.retract());
            }
        }
        while (residual.depth() > 0) {
            residual.retract();
        }
        allowance *= found.isEmpty() ? RUN_GROWTH : PROOF_GROWTH;
        return false;
    }

    /** Made at the first guess, since singles alone finish many puzzles. */
    private Chooser chooser() {
        if (chooser == null) {
            SplittableRandom random = new SplittableRandom(seed);
            chooser = switch (ranking) {
                case STEADY -> new SteadyChooser(cover, residual, random);
                case HYPOTHESIS ->
                    new CellChooser(cover, residual, random, new PetriNet(cover, new BitSet()), deadline);
                case NONE -> new CellChooser(cover, residual, random, null, deadline);
            };
        }
        return chooser;
    }
}
