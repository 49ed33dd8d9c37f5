package org.pencilmark.author;

import java.util.List;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.Effect;

/**
 * The result of one example, or what is wrong with a rule file's examples as a whole.
 *
 * @param problems none if it passed
 * @param missing the effects that were required and not found
 * @param unexpected those that were found and not allowed
 * @param picture the grid with expected against found, and the steps; empty if that would show nothing
 */
public record ExampleResult(
        String source,
        String name,
        List<String> problems,
        List<Effect> missing,
        List<Effect> unexpected,
        List<Step> steps,
        String picture) {
    static ExampleResult failure(String source, String name, String problem) {
        return new ExampleResult(source, name, List.of(problem), List.of(), List.of(), List.of(), "");
    }

    public boolean passed() {
        return problems.isEmpty();
    }

    /** The place, the problems and the picture, each line ending in a line feed. */
    public String report() {
        StringBuilder out = new StringBuilder(Words.printable(source + ": " + name)).append('\n');
        problems.forEach(
                problem -> out.append("  ").append(Words.printable(problem)).append('\n'));
        return out.append(picture.indent(2)).toString();
    }
}
