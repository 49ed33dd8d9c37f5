package org.pencilmark.author;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.inspect.RuleStatistics;
import org.pencilmark.rules.run.Referee;

/**
 * What the rules under test make of one position, right or wrong.
 *
 * @param remarks the contradictions that they found, and how they failed
 * @param example one that requires just what they do here
 */
public record Preview(Layout layout, List<Match> matches, List<String> remarks, Example example) {
    /** A step, and how it contradicts a solution, if it does. */
    public record Match(Step step, Optional<String> objection) {}

    /** What the bench's constraints make of a puzzle that names its variants itself. */
    public static Layout layout(Workbench bench, Puzzle puzzle) {
        return bench.runner.layout(puzzle, List.of());
    }

    public static Preview of(Workbench bench, String file, Puzzle position) {
        List<String> variants = bench.variantsOf(file, List.of());
        Layout layout = bench.runner.layout(position, variants);
        List<RuleUnderTest> rules = bench.rulesUnderTest();
        for (RuleUnderTest tested : rules) {
            if (tested.kind() != position.shape().kind()) {
                throw new PencilmarkException(tested.name() + " compiles, but is for a "
                        + tested.kind().noun() + ", and the grid holds a "
                        + position.shape().kind().noun());
            }
        }
        Conclusions all = bench.runner.askEach(rules, variants, position, new RuleStatistics());
        Referee referee = bench.runner.referee(position, variants);
        return new Preview(
                layout,
                all.steps().stream()
                        .map(step -> new Match(step, referee.objection(step).map(Object::toString)))
                        .toList(),
                Stream.concat(
                                all.contradictions().stream().map(found -> "A contradiction: " + found.reason()),
                                all.faults().stream().map(RuleFault::message))
                        .toList(),
                new Example(
                        file + ":1",
                        all.isEmpty() ? "Nothing to find here" : "From the grid",
                        Optional.empty(),
                        List.of(),
                        layout.marked(position),
                        Expectation.exactly(all)));
    }
}
