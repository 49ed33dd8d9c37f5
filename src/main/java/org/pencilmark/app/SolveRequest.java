package org.pencilmark.app;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.format.Areas;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Status;
import org.pencilmark.wording.RuleName;

/** {@code solve}. */
public record SolveRequest(boolean explain, boolean messages, List<String> variants) implements PuzzleRequest<Result> {
    private static final Option<Boolean> EXPLAIN = Option.flag("explain").withHelp("Show every step.");
    private static final Option<Boolean> MESSAGES =
            Option.flag("messages").withHelp("In JSON, add each step's message, so that it can be translated later.");

    public static final Command<SolveRequest> COMMAND = Command.forPuzzles(
            "Solve each puzzle, and check that its solution is the only one.",
            arguments -> new SolveRequest(
                    arguments.get(EXPLAIN),
                    arguments.get(MESSAGES),
                    arguments.get(EngineSettings.VARIANTS).stream()
                            .map(RuleName::slug)
                            .toList()),
            EXPLAIN,
            MESSAGES,
            EngineSettings.ENGINE,
            EngineSettings.FALLBACK,
            EngineSettings.RANKING,
            EngineSettings.FIRST,
            EngineSettings.LANGUAGE);

    public SolveRequest {
        Arguments.require(explain || !messages, "--messages needs --explain");
    }

    @Override
    public Result answer(Pencilmark pencilmark, Puzzle puzzle) {
        return explain ? pencilmark.solve(puzzle) : pencilmark.solveUnexplained(puzzle);
    }

    @Override
    public void addJson(JsonObject json, Result result) {
        ResultJson.addSolve(json, result);
    }

    /** An explained solve is saved whole, with the variants that were on as clues of its puzzle. */
    @Override
    public String json(Entry.Valid entry, Result result) {
        if (!explain) {
            return PuzzleRequest.super.json(entry, result);
        }
        Puzzle puzzle = variants.isEmpty() ? entry.puzzle() : Areas.withVariants(entry.puzzle(), variants);
        return ResultJson.addSaved(ResultJson.about(entry), new SavedSolve(puzzle, result), messages)
                .putIfAny("warnings", entry.warnings())
                .line();
    }

    @Override
    public Report report(String output, Result result) {
        return Report.of(output, result, result.status() == Status.SOLVED || result.status() == Status.FOUND);
    }
}
