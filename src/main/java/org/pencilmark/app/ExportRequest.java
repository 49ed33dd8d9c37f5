package org.pencilmark.app;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.picture.Walkthrough;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/**
 * {@code export}.
 *
 * @param as a {@link Format} or a {@link View}
 * @param asSpelt the format as the user spelt it, for messages
 * @param step the number or the technique of the step to draw, if any
 */
public record ExportRequest(
        Enum<?> as, String asSpelt, @Nullable String step, boolean solution) {
    /** The formats that hold one puzzle, and cannot be read back as one. */
    private enum View {
        COVER,
        CNF,
        PNML,
        SVG
    }

    private static final Option<Enum<?>> AS = Option.choice("as", "FORMAT", Format.values(), View.values())
            .withHelp("The format to write.")
            .asRequired();
    private static final Option<String> STEP = Option.text("step", "STEP")
            .withHelp("For svg: draw a step of the solve, by its number in `solve --explain`, or a technique's first.");
    private static final Option<Boolean> SOLUTION = Option.flag("solution").withHelp("For svg: draw the solution.");

    public static final Command<ExportRequest> COMMAND = new Command<>(
                    "Write puzzles in another format.", ExportRequest::from, ReaderSettings.OPTIONS)
            .with(EngineSettings.RULE_OPTIONS)
            .with(
                    AS,
                    STEP,
                    SOLUTION,
                    EngineSettings.TIMEOUT.withHelp("The time allowed for each puzzle. Default: no limit."));

    public ExportRequest {
        Arguments.require(as == View.SVG || (step == null && !solution), "--step and --solution go with --as svg");
        Arguments.require(step == null || !solution, "give --step or --solution, not both");
    }

    private static ExportRequest from(Arguments arguments) {
        String asSpelt = arguments.text(AS.name()).orElseThrow();
        return new ExportRequest(
                arguments.get(AS), asSpelt, arguments.find(STEP).orElse(null), arguments.get(SOLUTION));
    }

    /** Writes the one puzzle of a request that is for a {@link View}. */
    public void writeView(Pencilmark pencilmark, Puzzle puzzle, Appendable out) throws IOException {
        switch ((View) as) {
            case COVER -> pencilmark.exportCover(puzzle, out);
            case CNF -> pencilmark.exportCnf(puzzle, out);
            case PNML -> pencilmark.exportPnml(puzzle, out);
            case SVG -> draw(pencilmark, puzzle, out);
        }
    }

    private void draw(Pencilmark pencilmark, Puzzle puzzle, Appendable out) throws IOException {
        if (step != null) {
            Result result = pencilmark.solve(puzzle);
            List<Step> steps = result.steps();
            Arguments.require(
                    !steps.isEmpty() || result.status() != Status.TIMEOUT,
                    "the time ran out before the first step; allow more with --timeout");
            int index = indexOf(step, steps);
            Puzzle position = puzzle;
            for (Step earlier : steps.subList(0, index)) {
                position = position.after(earlier);
            }
            pencilmark.exportSvg(position, steps.get(index), out);
        } else if (solution) {
            Result result = pencilmark.solve(puzzle);
            Arguments.require(
                    result.solution().isPresent(),
                    "there is no solution to draw: " + result.error().orElse("the time ran out"));
            Arguments.require(
                    result.status() != Status.MULTIPLE, "there are several solutions; `solve` shows two of them");
            pencilmark.exportSvg(Walkthrough.end(result), out);
        } else {
            pencilmark.exportSvg(puzzle, out);
        }
    }

    private static int indexOf(String wanted, List<Step> steps) {
        Arguments.require(!steps.isEmpty(), "the rules take no step in this puzzle, so there is none to draw");
        if (wanted.matches("\\d{1,9}")) {
            int number = Integer.parseInt(wanted);
            Arguments.require(
                    number >= 1 && number <= steps.size(),
                    "--step takes 1 to " + steps.size() + " for this puzzle, not " + number);
            return number - 1;
        }
        List<String> used = steps.stream().map(Step::technique).toList();
        int index = used.indexOf(wanted.toLowerCase(Locale.ROOT));
        Arguments.require(
                index >= 0,
                "no step is " + Words.quote(wanted) + "; this solve uses " + Words.and(new LinkedHashSet<>(used)));
        return index;
    }
}
