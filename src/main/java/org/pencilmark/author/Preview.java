package org.pencilmark.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.facts.Layout;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.Claims;
import org.pencilmark.rules.Referee;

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
        return bench.layout(puzzle, List.of());
    }

    public static Preview of(Workbench bench, String file, Puzzle position) {
        List<String> variants = bench.variantsOf(file, List.of());
        Layout layout = bench.layout(position, variants);
        Claims all = new Claims(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Subject subject : bench.subjects()) {
            if (subject.kind() != position.shape().kind()) {
                throw new PencilmarkException(subject.name() + " compiles, but is for a "
                        + subject.kind().noun() + ", and the grid holds a "
                        + position.shape().kind().noun());
            }
            Claims own = bench.ask(subject, bench.alone(subject, variants), position);
            all.steps().addAll(own.steps());
            all.contradictions().addAll(own.contradictions());
            all.faults().addAll(own.faults());
        }
        Referee referee = new Referee(layout, position, bench.deadline());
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
