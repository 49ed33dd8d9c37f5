package org.pencilmark.generate;

import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.solve.Attempt;
import org.pencilmark.solve.Settings;

/** Decides whether a puzzle with one solution meets its order, by the solve and the rating that a user would get. */
final class DifficultyCheck {
    /** In a puzzle for practice, the technique is first used within the first of so many equal parts of the steps. */
    static final int PARTS = 4;

    private final RuleSet rules;
    private final Settings settings;
    private final Target target;
    private final Deadline deadline;

    DifficultyCheck(RuleSet rules, Settings settings, Target target, Deadline deadline) {
        this.rules = rules;
        this.settings = settings.withRulesThen(Fallback.NONE);
        this.target = target;
        this.deadline = deadline;
    }

    boolean isMetBy(Puzzle puzzle) {
        return usesTechnique(puzzle) && hasRating(puzzle);
    }

    /** Whether it is no harder than the grade that is asked for, if one is. The rules of harder grades are not consulted. */
    boolean isEasyEnough(Puzzle puzzle) {
        return target.order.grade().isEmpty()
                || target.wantsGrade(Grade.BEYOND)
                || isFinishedWithin(puzzle, target.costLimit, target::allows);
    }

    /** A test that a puzzle meets the order and is no harder than this one, which spares it the solves of far harder ones. */
    Predicate<Puzzle> asGoodAs(Puzzle met) {
        double most = solve(met).hardest().map(Step::cost).orElse(0.0);
        return puzzle -> isFinishedWithin(puzzle, most, cost -> cost <= most) && isMetBy(puzzle);
    }

    private boolean isFinishedWithin(Puzzle puzzle, double costLimit, DoublePredicate allowed) {
        try (TrialSolve trial = new TrialSolve(rules, puzzle, deadline)) {
            while (!trial.board().isFull()) {
                List<Step> steps = trial.next(costLimit);
                if (steps.isEmpty() || !allowed.test(steps.get(0).cost())) {
                    return false;
                }
                trial.apply(steps);
            }
            return true;
        }
    }

    Result solve(Puzzle puzzle) {
        Result result = new Attempt(rules, settings, puzzle).solve();
        TrialSolve.requireNoFault(result.faults(), puzzle);
        return result;
    }

    /** The steps before the first of the needed technique. */
    List<Step> before(Result result) {
        return result.steps().stream().takeWhile(step -> !target.isNeeded(step)).toList();
    }

    /** The rules always take the cheapest step, so where they use a technique, no cheaper one applies. */
    private boolean usesTechnique(Puzzle puzzle) {
        if (target.order.needs().isEmpty()) {
            return true;
        }
        Result result = solve(puzzle);
        int first = before(result).size() + 1;
        int steps = result.steps().size();
        return result.solution().isPresent()
                && first <= steps
                && (!target.order.practice() || (isEarly(first, steps) && hasNeededAsHardest(result)));
    }

    /** Steps count from 1, and the first is early in any solve. */
    static boolean isEarly(int step, int steps) {
        return step == 1 || step * PARTS <= steps;
    }

    private boolean hasRating(Puzzle puzzle) {
        Optional<Grade> grade = target.order.grade();
        if (grade.isEmpty() && !target.order.practice()) {
            return true;
        }
        Rating rating = new Attempt(rules, settings, puzzle).rate();
        TrialSolve.requireNoFault(rating.result().faults(), puzzle);
        return (grade.isEmpty() || rating.grade().equals(grade))
                && (!target.order.practice() || hasNeededAsHardest(rating.result()));
    }

    private boolean hasNeededAsHardest(Result result) {
        return result.hardest().filter(target::isNeeded).isPresent();
    }
}
