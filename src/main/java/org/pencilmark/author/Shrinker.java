package org.pencilmark.author;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.run.Referee;

/** Fills in a position in which a rule goes wrong, until only what misleads the rule is left open. */
final class Shrinker {
    /** A failure that takes longer is not shrunk, since each attempt would take as long. */
    private static final Duration SLOW = Duration.ofMillis(500);

    private final RuleHarness harness;

    Shrinker(RuleHarness harness) {
        this.harness = harness;
    }

    Verdict verdict(Puzzle wrong, Verdict.Figures figures) {
        long start = System.nanoTime();
        Conclusions conclusions = harness.ask(wrong);
        if (!conclusions.faults().isEmpty()) {
            boolean slow = System.nanoTime() - start > SLOW.toNanos();
            Puzzle small = slow
                    ? wrong
                    : harness.referee(wrong)
                            .solution()
                            .map(solution -> shrink(
                                    wrong,
                                    solution,
                                    tried -> !harness.ask(tried).faults().isEmpty()))
                            .orElse(wrong);
            return verdict(
                    Verdict.Soundness.FAILED,
                    figures,
                    List.of(conclusions.faults().get(0).message()),
                    harness.example("The rule failed here", small, Expectation.NONE.forbiddingTheRest()));
        }
        Optional<List<Integer>> lost = falseStep(wrong)
                .map(step -> objection(wrong, step).solution())
                .or(() -> harness.referee(wrong).solution());
        Predicate<Puzzle> misleads =
                tried -> harness.ask(tried).objection(harness.referee(tried)).isPresent();
        if (lost.isEmpty() || !misleads.test(wrong)) {
            String why = harness.tested.source()
                    + ": it went wrong here once, and not when asked again; does it depend on chance, the time or a static field?";
            return verdict(
                    Verdict.Soundness.FAILED,
                    figures,
                    List.of(why),
                    harness.example("The rule wavered here", wrong, Expectation.NONE.forbiddingTheRest()));
        }
        return unsound(shrink(wrong, lost.get(), misleads), figures);
    }

    private Verdict unsound(Puzzle small, Verdict.Figures figures) {
        Conclusions conclusions = harness.ask(small);
        List<String> remarks = new ArrayList<>(List.of(harness.tested.source() + ": "
                + conclusions.objection(harness.referee(small)).orElseThrow()));
        Optional<Step> step = falseStep(small);
        step.ifPresent(wrong -> remarks.add("its reason: " + wrong.because()));
        if (step.isPresent() && harness.referee(small).isAmbiguous()) {
            remarks.add(
                    "this position has several solutions; a rule that needs there to be one starts with the condition Unique()");
        }
        Expectation expected = step.map(wrong -> Expectation.NONE.forbidding(
                        List.of(objection(small, wrong).effect())))
                .orElseGet(() -> conclusions.steps().isEmpty()
                        ? Expectation.NONE.forbiddingTheRest()
                        : Expectation.exactly(conclusions));
        return verdict(
                Verdict.Soundness.UNSOUND,
                figures,
                remarks,
                harness.example(
                        step.isEmpty() && !conclusions.steps().isEmpty() ? "A false link" : "A false deduction",
                        small,
                        expected));
    }

    private Verdict verdict(Verdict.Soundness kind, Verdict.Figures figures, List<String> remarks, Example example) {
        return new Verdict(harness.tested, kind, figures, remarks, Optional.of(example), List.of());
    }

    private Optional<Step> falseStep(Puzzle position) {
        Referee referee = harness.referee(position);
        return harness.ask(position).steps().stream()
                .filter(step -> referee.objection(step).isPresent())
                .findFirst();
    }

    private Referee.Objection objection(Puzzle position, Step step) {
        return harness.referee(position).objection(step).orElseThrow();
    }

    /** Moves towards the solution, a cell or a candidate at a time, for as long as the test holds. */
    private Puzzle shrink(Puzzle start, List<Integer> solution, Predicate<Puzzle> holds) {
        Puzzle best = harness.marked(start);
        for (Puzzle before = null; !best.equals(before); ) {
            before = best;
            for (int cell = 0; cell < solution.size(); cell++) {
                best = better(best, new EditablePosition(best).fill(cell, solution.get(cell), false), holds);
            }
            if (!best.equals(before)) {
                continue;
            }
            for (int cell = 0; cell < solution.size(); cell++) {
                for (int digit = 1; digit <= best.shape().digits(); digit++) {
                    if (digit != solution.get(cell) && new EditablePosition(best).has(cell, digit)) {
                        best = better(best, new EditablePosition(best).mark(cell, digit, false), holds);
                    }
                }
            }
        }
        return best;
    }

    private Puzzle better(Puzzle best, EditablePosition changed, Predicate<Puzzle> holds) {
        Puzzle tried = harness.marked(changed.toPuzzle());
        return !tried.equals(best) && holds.test(tried) ? tried : best;
    }
}
