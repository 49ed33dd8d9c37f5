package org.pencilmark.cli;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.picture.Walkthrough;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Option;

/** What {@code export --as svg} draws: the puzzle, a step of its solve, or its solution. */
final class PictureOptions {
    @Option(
            names = "--step",
            paramLabel = "STEP",
            order = 2,
            description =
                    "For svg: draw a step of the solve, by its number in `solve --explain`, or a technique's first.")
    @Nullable
    String step;

    @Option(names = "--solution", order = 3, description = "For svg: draw the solution.")
    boolean solution;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 30,
            description = "The time allowed for that solve. Default: no limit.")
    @Nullable
    Double timeout;

    Pencilmark.Builder configure(Pencilmark.Builder builder, boolean drawing) {
        Usage.require(drawing || (step == null && !solution), "--step and --solution go with --as svg");
        Usage.require(step == null || !solution, "give --step or --solution, not both");
        return Usage.timed(builder, timeout);
    }

    void draw(Pencilmark pencilmark, Puzzle puzzle, Appendable out) throws IOException {
        if (step != null) {
            List<Step> steps = pencilmark.solve(puzzle).steps();
            int index = indexOf(step, steps);
            Puzzle position = puzzle;
            for (Step earlier : steps.subList(0, index)) {
                position = position.after(earlier);
            }
            pencilmark.exportSvg(position, steps.get(index), out);
        } else if (solution) {
            Result result = pencilmark.solve(puzzle);
            Usage.require(
                    result.solution().isPresent(),
                    "there is no solution to draw: " + result.error().orElse("the time ran out"));
            Usage.require(result.status() != Status.MULTIPLE, "there are several solutions; `solve` shows two of them");
            pencilmark.exportSvg(Walkthrough.end(result), out);
        } else {
            pencilmark.exportSvg(puzzle, out);
        }
    }

    private static int indexOf(String wanted, List<Step> steps) {
        Usage.require(!steps.isEmpty(), "the rules take no step in this puzzle, so there is none to draw");
        if (wanted.matches("\\d{1,9}")) {
            int number = Integer.parseInt(wanted);
            Usage.require(
                    number >= 1 && number <= steps.size(),
                    "--step takes 1 to " + steps.size() + " for this puzzle, not " + number);
            return number - 1;
        }
        List<String> used = steps.stream().map(Step::technique).toList();
        int index = used.indexOf(wanted.toLowerCase(Locale.ROOT));
        Usage.require(
                index >= 0,
                "no step is " + Words.quote(wanted) + "; this solve uses " + Words.and(new LinkedHashSet<>(used)));
        return index;
    }
}
