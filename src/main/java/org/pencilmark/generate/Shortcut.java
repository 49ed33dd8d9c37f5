package org.pencilmark.generate;

import java.util.BitSet;
import java.util.function.DoublePredicate;
import org.pencilmark.board.Board;
import org.pencilmark.setter.Setter;

/**
 * Fills by propagation the cells that the rules would fill with their cheapest steps, and far sooner. Which rules are in force
 * is the user's choice, so it watches what they need to fill the same cells, and is taken only while those steps are too
 * cheap to matter to the order. Not thread-safe.
 */
final class Shortcut {
    private final DoublePredicate tooCheapToMatter;

    /** In the trial that is being watched, the cells that propagation fills and the rules have not yet. */
    private BitSet awaited = new BitSet();

    /** The costliest step that any watched trial took while cells were awaited. */
    private double cost;

    Shortcut(DoublePredicate tooCheapToMatter) {
        this.tooCheapToMatter = tooCheapToMatter;
    }

    /** Starts to watch a trial, whose steps must then be reported. */
    void watch(TrialSolve trial) {
        awaited = filledByPropagation(trial.board());
        awaited.and(trial.openCells());
    }

    void taken(TrialSolve trial, double stepCost) {
        if (!awaited.isEmpty()) {
            cost = Math.max(cost, stepCost);
            awaited.and(trial.openCells());
        }
    }

    /** Whether steps of this cost are those that it stands in for. */
    boolean covers(double stepCost) {
        return stepCost <= cost && tooCheapToMatter.test(cost);
    }

    void take(TrialSolve trial, int[] solution) {
        awaited.clear();
        if (tooCheapToMatter.test(cost)) {
            trial.fill(filledByPropagation(trial.board()), solution);
        }
    }

    private static BitSet filledByPropagation(Board board) {
        return Setter.filledByPropagation(board.layout().model(), board.layout().optionsLeft(board.start()));
    }
}
