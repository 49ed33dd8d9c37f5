package org.pencilmark.generate;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.setter.Neighbours;
import org.pencilmark.setter.Setter;
import org.pencilmark.setter.SolvedPuzzle;

/**
 * Looks for a puzzle that meets an order by changing a few givens of a near miss at a time. It moves on to a neighbour that
 * scores as well, and now and then to one that scores a little less (the Metropolis rule). Not thread-safe.
 */
final class LocalSearch {
    /** A neighbour that scores this much less is taken about one time in three. */
    private static final double TEMPERATURE = 0.3;

    /** It starts afresh after so many tries without progress, or after this share of all its tries. */
    private static final int PATIENCE = 300;

    private static final int LEAST_STARTS = 8;

    /** So many random puzzles come first. They meet most orders, and show the {@link Shortcut} what the rules do. */
    private static final int RANDOM_TRIES = 10;

    /** Less of a gain in the score is no progress. */
    private static final double PROGRESS = 0.05;

    /** So many rounds of costly steps count as a further try, so that the tries bound the work. */
    private static final int ROUNDS_PER_TRY = 4;

    private final Setter setter;
    private final Target target;
    private final DifficultyCheck check;
    private final Scorer scorer;
    private int tried;

    /** A random puzzle, and the clues and givens of it that must stay. */
    record Start(Puzzle fixed, SolvedPuzzle solved) {}

    LocalSearch(RuleSet rules, Target target, DifficultyCheck check, Setter setter) {
        this.setter = setter;
        this.target = target;
        this.check = check;
        scorer = new Scorer(rules, target, setter);
    }

    /** Empty if the order's tries run out. */
    Optional<SolvedPuzzle> find(Supplier<Optional<Start>> starts) {
        while (takeTry()) {
            Optional<SolvedPuzzle> found = starts.get().flatMap(this::climb);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private boolean takeTry() {
        // A puzzle whose solve ran out of time was not turned down.
        setter.deadline().check();
        return tried++ + scorer.costlyRounds() / ROUNDS_PER_TRY < setter.order().tries();
    }

    private Optional<SolvedPuzzle> climb(Start start) {
        Neighbours neighbours = new Neighbours(setter, start.fixed);
        SolvedPuzzle current = start.solved;
        Scorer.Estimate origin = scorer.ofNew(current);
        Optional<SolvedPuzzle> found = origin.promising().flatMap(puzzle -> finished(puzzle, neighbours));
        double best = origin.score();
        Set<Puzzle> seen = new HashSet<>(List.of(current.puzzle()));
        int share = setter.order().tries() / LEAST_STARTS;
        int patience = best == Scorer.NONE || tried <= Math.min(RANDOM_TRIES, share) ? 0 : Math.min(PATIENCE, share);
        for (int idle = 0; found.isEmpty() && idle < patience && takeTry(); idle++) {
            Optional<SolvedPuzzle> next =
                    neighbours.near(current, origin.pattern()).filter(near -> seen.add(near.puzzle()));
            if (next.isEmpty()) {
                continue;
            }
            double toBeat = origin.score()
                    + TEMPERATURE * StrictMath.log(1 - setter.random().nextDouble());
            Scorer.Estimate estimate = scorer.ofNeighbour(next.get(), origin, toBeat);
            found = estimate.promising().flatMap(puzzle -> finished(puzzle, neighbours));
            if (estimate.score() >= toBeat) {
                current = next.get();
                origin = estimate;
            }
            if (origin.score() > best + PROGRESS) {
                best = origin.score();
                idle = 0;
            }
        }
        return found;
    }

    /** The puzzle in its final form, if that does meet the order. */
    private Optional<SolvedPuzzle> finished(SolvedPuzzle promising, Neighbours neighbours) {
        if (setter.order().minimal()) {
            return ifMet(promising);
        }
        if (target.neededRules.isEmpty()) {
            // Fewer givens make no puzzle easier, so for a grade alone the quicker test will do until the end.
            return ifMet(neighbours.thinned(promising, check::isEasyEnough));
        }
        return ifMet(setter.order().practice() ? withTechniqueEarly(promising) : promising)
                .map(met -> neighbours.thinned(met, check.asGoodAs(met.puzzle())));
    }

    private Optional<SolvedPuzzle> ifMet(SolvedPuzzle solved) {
        return check.isMetBy(solved.puzzle()) ? Optional.of(solved) : Optional.empty();
    }

    /** Gives cells that the solve fills before it uses the technique, from the first on, until that is early. */
    private SolvedPuzzle withTechniqueEarly(SolvedPuzzle late) {
        Result result = check.solve(late.puzzle());
        List<Step> before = check.before(result);
        Shape shape = late.puzzle().shape();
        BitSet filled = new BitSet();
        List<Integer> inOrder = before.stream()
                .flatMap(step -> step.place().stream())
                .map(placed -> shape.indexOf(placed.row(), placed.column()))
                .toList();
        inOrder.forEach(filled::set);
        BitSet given = new BitSet();
        for (int cell : inOrder) {
            // Each cell that is given spares the solve one step.
            int spared = given.cardinality();
            if (DifficultyCheck.isEarly(
                    before.size() + 1 - spared, result.steps().size() - spared)) {
                break;
            }
            BitSet partners = setter.withPartners(cell);
            if (partners.stream().allMatch(filled::get)) {
                given.or(partners);
            }
        }
        return late.giving(given);
    }
}
