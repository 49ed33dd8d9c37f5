package org.pencilmark.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.setter.Setter;
import org.pencilmark.setter.SolvedPuzzle;

/**
 * Estimates how near a puzzle comes to its order, by a {@link TrialSolve}. Where that gets stuck, it gives a further cell
 * and goes on, unless the puzzle is to be minimal. Not thread-safe.
 *
 * <p>Until the needed technique is used, the score is about 0 or less: of the positions in which the technique has a step, it
 * takes the one whose cheapest step costs most, and is that cost less the technique's. After that the score is far higher. It
 * rises with the hardest step until the grade is reached, and falls with each cell that the grade leaves open and, for practice,
 * with each that is filled before the technique.
 */
final class Scorer {
    /** The score of a puzzle in which the needed technique has no step at all. */
    static final double NONE = Double.NEGATIVE_INFINITY;

    /** Far above any score of a puzzle that does not use the technique. */
    private static final double USED = 1000;

    /** Far above any score of a puzzle that is too easy. */
    private static final double GRADED = 2 * USED;

    private static final double PER_CELL = 0.05;

    /** Added where one step alone comes before the technique, and less where several do. */
    private static final double FEW_STEPS = 0.05;

    /** A neighbour is first asked for the technique, to drop it early, as long as one in so many turns out to lack it. */
    private static final int WORTH_ASKING = 4;

    private static final int ALWAYS_ASKED = 20;

    private final RuleSet rules;
    private final Target target;
    private final Setter setter;
    private final Shortcut shortcut;

    /** The least and the greatest cost that the needed rules declare. */
    private final double leastCost;

    private final double greatestCost;
    private int asked;
    private int lacking;
    private long costlyRounds;

    /**
     * What a trial found.
     *
     * @param pattern the step of the needed technique that the score is for, if a cheaper one came before it
     * @param openAtStart whether the technique is known to have a step in the first position
     * @param promising the puzzle with the cells that were given on the way, if that seems to meet the order
     */
    record Estimate(double score, Optional<Step> pattern, boolean openAtStart, Optional<SolvedPuzzle> promising) {}

    Scorer(RuleSet rules, Target target, Setter setter) {
        this.rules = rules;
        this.target = target;
        this.setter = setter;
        double[] costs = target.neededRules.stream()
                .mapToDouble(RuleInfo::cost)
                .filter(target::allows)
                .toArray();
        leastCost = Arrays.stream(costs).min().orElse(0);
        greatestCost = Arrays.stream(costs).max().orElse(0);
        shortcut = new Shortcut(cost -> costs.length > 0 ? cost < leastCost : !target.isReachedBy(cost));
    }

    /** How often its trials have taken steps of the grade diabolical, which is where their time goes. */
    long costlyRounds() {
        return costlyRounds;
    }

    /** Takes no shortcuts, so the score is {@link #NONE} only if the technique never has a step. */
    Estimate ofNew(SolvedPuzzle solved) {
        try (TrialSolve trial = new TrialSolve(rules, solved.puzzle(), setter.deadline())) {
            shortcut.watch(trial);
            return new Walk(trial, solved, NONE).run(false);
        }
    }

    /** A score below the one to beat may be given as lower than it is. So may one for a puzzle that has lost the pattern. */
    Estimate ofNeighbour(SolvedPuzzle solved, Estimate origin, double toBeat) {
        try (TrialSolve trial = new TrialSolve(rules, solved.puzzle(), setter.deadline())) {
            shortcut.take(trial, solved.solution());
            boolean worthAsking =
                    !target.neededRules.isEmpty() && (asked < ALWAYS_ASKED || lacking * WORTH_ASKING >= asked);
            boolean open = worthAsking && hasTechnique(trial);
            return worthAsking && origin.openAtStart && !open
                    ? new Estimate(NONE, Optional.empty(), false, Optional.empty())
                    : new Walk(trial, solved, toBeat).run(open);
        }
    }

    private boolean hasTechnique(TrialSolve trial) {
        if (trial.board().isFull()) {
            return false;
        }
        boolean has = trial.stepOf(target.neededRules).isPresent();
        asked++;
        lacking += has ? 0 : 1;
        return has;
    }

    /** One puzzle's trial. */
    private final class Walk {
        private final TrialSolve trial;
        private final SolvedPuzzle solved;
        private final double toBeat;
        private final BitSet given = new BitSet();
        private double score = NONE;
        private Optional<Step> pattern = Optional.empty();
        private double hardest;

        /** The cost of the costliest step of the needed technique so far. */
        private double hardestNeeded = NONE;

        Walk(TrialSolve trial, SolvedPuzzle solved, double toBeat) {
            this.trial = trial;
            this.solved = solved;
            this.toBeat = toBeat;
        }

        Estimate run(boolean openAtStart) {
            boolean used = target.neededRules.isEmpty() || reachTechnique();
            boolean promising = used && finish();
            return new Estimate(
                    score, pattern, openAtStart, promising ? Optional.of(solved.giving(given)) : Optional.empty());
        }

        /** Takes steps until the next is one of the needed technique, and says whether it came to that. */
        private boolean reachTechnique() {
            // A new puzzle is followed through many stuck positions. For a neighbour, only the first is like its
            // origin's.
            boolean goesOn = toBeat == NONE;
            double limit = setter.order().minimal() && !setter.order().practice() ? target.costLimit : greatestCost;
            while (!trial.board().isFull()) {
                List<Step> steps = trial.next(limit);
                if (!steps.isEmpty() && target.allows(steps.get(0).cost())) {
                    if (target.isNeeded(steps.get(0))) {
                        return true;
                    }
                    noteRival(steps);
                    take(steps);
                } else if (!goesOn || !giveCell()) {
                    return false;
                }
            }
            return false;
        }

        /** Scores the position, in which these steps come first, if it could be the best and the technique has a step too. */
        private void noteRival(List<Step> steps) {
            double cost = steps.get(0).cost();
            double rival = cost + FEW_STEPS / steps.size();
            double most = rival - leastCost;
            if (given.isEmpty() && most > score && most >= toBeat && !shortcut.covers(cost)) {
                Optional<Step> own = trial.stepOf(target.neededRules);
                if (own.isPresent() && rival - own.get().cost() > score) {
                    score = rival - own.get().cost();
                    pattern = own;
                }
            }
        }

        /** Takes the remaining steps, and says whether the order then seems to be met. */
        private boolean finish() {
            boolean practice = setter.order().practice();
            boolean asSet = given.isEmpty();
            int cells = trial.board().cellCount();
            int tooSoon = practice ? cells - trial.openCells().cardinality() : 0;
            int leftOpen = 0;
            boolean stuck = false;
            while (!stuck && !trial.board().isFull()) {
                List<Step> steps = trial.next(practice ? Math.max(greatestCost, hardestNeeded) : target.costLimit);
                if (!steps.isEmpty() && isAllowed(steps.get(0))) {
                    take(steps);
                } else {
                    leftOpen = Math.max(leftOpen, trial.openCells().cardinality());
                    stuck = target.wantsGrade(Grade.BEYOND) || !giveCell();
                }
            }
            if (asSet) {
                score = target.isReachedBy(hardest) ? GRADED : USED + hardest;
                score -= PER_CELL * (leftOpen + tooSoon);
                pattern = Optional.empty();
            }
            return target.wantsGrade(Grade.BEYOND) ? stuck : !stuck && target.isReachedBy(hardest);
        }

        private boolean isAllowed(Step step) {
            return target.allows(step.cost())
                    && (!setter.order().practice() || target.isNeeded(step) || step.cost() <= hardestNeeded);
        }

        private void take(List<Step> steps) {
            Step step = steps.get(0);
            hardest = Math.max(hardest, step.cost());
            hardestNeeded = target.isNeeded(step) ? Math.max(hardestNeeded, step.cost()) : hardestNeeded;
            costlyRounds += Grade.of(step.cost()) == Grade.DIABOLICAL ? 1 : 0;
            trial.apply(steps);
            shortcut.taken(trial, step.cost());
        }

        /** Gives a random open cell and its partners under the symmetry, or returns false if the order allows no more givens. */
        private boolean giveCell() {
            if (setter.order().minimal()) {
                return false;
            }
            int[] open = trial.openCells().stream().toArray();
            BitSet cells = setter.withPartners(open[setter.random().nextInt(open.length)]);
            given.or(cells);
            trial.fill(cells, solved.solution());
            shortcut.taken(trial, Double.POSITIVE_INFINITY);
            return true;
        }
    }
}
