package org.pencilmark.app;

import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;

/** {@code solve}. */
public record SolveRequest(boolean explain) implements PuzzleRequest<Result> {
    private static final Option<Boolean> EXPLAIN = Option.flag("explain").withHelp("Show every step.");

    public static final Command<SolveRequest> COMMAND = Command.forPuzzles(
            "Solve each puzzle, and check that its solution is the only one.",
            arguments -> new SolveRequest(arguments.get(EXPLAIN)),
            EXPLAIN,
            EngineSettings.ENGINE,
            EngineSettings.FALLBACK,
            EngineSettings.RANKING,
            EngineSettings.FIRST,
            EngineSettings.LANGUAGE);

    @Override
    public Result answer(Pencilmark pencilmark, Puzzle puzzle) {
        return explain ? pencilmark.solve(puzzle) : pencilmark.solveUnexplained(puzzle);
    }

    @Override
    public void addJson(JsonObject json, Result result) {
        ResultJson.addResult(json, result)
                .put("finishedBy", result.finishedBy())
                .put("guesses", result.guesses());
        ResultJson.addHardest(json, result);
        result.fewest().ifPresent(fewest -> json.put("colours", fewest.digits()).put("proved", fewest.proved()));
        if (explain) {
            ResultJson.addSteps(json, result.steps());
        }
    }

    @Override
    public Report report(String output, Result result) {
        return Report.of(output, result, result.status() == Status.SOLVED || result.status() == Status.FOUND);
    }
}
