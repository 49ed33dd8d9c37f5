package org.pencilmark.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.run.Effect;
import org.pencilmark.rules.run.Referee;

/**
 * What the rules under test make of one position, right or wrong.
 *
 * @param remarks the contradictions that they found, and how they failed
 * @param example one that forbids what they get wrong here; or else one that requires just what they do
 */
public record Preview(Layout layout, List<CheckedStep> matches, List<String> remarks, Example example) {
    /** A step, and how it contradicts a solution, if it does. */
    public record CheckedStep(Step step, Optional<String> objection) {}

    /** What the bench's constraints make of a puzzle that names its variants itself. */
    public static Layout layout(Workbench bench, Puzzle puzzle) {
        return bench.runner(List.of()).layout(puzzle);
    }

    public static Preview of(Workbench bench, String file, Puzzle position) {
        RuleRunner runner = bench.runnerFor(file, List.of());
        Layout layout = runner.layout(position);
        List<RuleUnderTest> rules = bench.rulesUnderTest();
        for (RuleUnderTest tested : rules) {
            if (tested.kind() != position.shape().kind()) {
                throw new PencilmarkException(tested.name() + " compiles, but is for a "
                        + tested.kind().noun() + ", and the grid holds a "
                        + position.shape().kind().noun());
            }
        }
        Conclusions all = runner.askEach(rules, position, null);
        Referee referee = runner.referee(position);
        List<CheckedStep> matches = all.steps().stream()
                .map(step -> new CheckedStep(step, referee.objection(step).map(Object::toString)))
                .toList();
        List<String> remarks = new ArrayList<>();
        all.contradictions().forEach(found -> remarks.add("A contradiction: " + found.reason()));
        all.faults().forEach(fault -> remarks.add(fault.message()));
        Optional<Expectation> correction = correction(all, referee);
        String name =
                correction.isPresent() ? "A false deduction" : all.isEmpty() ? "Nothing to find here" : "From the grid";
        Example example = new Example(
                file + ":1",
                name,
                Optional.empty(),
                List.of(),
                layout.marked(position),
                correction.orElseGet(() -> Expectation.exactly(all)));
        return new Preview(layout, matches, remarks, example);
    }

    /** Forbids the effects that lose a solution, or a contradiction in a position that has one. Empty if nothing is wrong. */
    private static Optional<Expectation> correction(Conclusions all, Referee referee) {
        List<Effect> wrong = all.steps().stream()
                .flatMap(step -> referee.objection(step).stream())
                .map(Referee.Objection::effect)
                .toList();
        if (!wrong.isEmpty()) {
            return Optional.of(Expectation.NONE.forbidding(wrong));
        }
        return all.contradictions().isEmpty() || referee.solution().isEmpty()
                ? Optional.empty()
                : Optional.of(Expectation.NONE.requiring(Effect.of(all.steps())).forbiddingTheRest());
    }
}
