package org.pencilmark.app;

import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;

/** {@code steps}. */
public record StepsRequest() implements PuzzleRequest<Result> {
    public static final Command<StepsRequest> COMMAND = Command.forPuzzles(
            "List every step that is open in a position, without applying any.",
            arguments -> new StepsRequest(),
            EngineSettings.LANGUAGE);

    @Override
    public Result answer(Pencilmark pencilmark, Puzzle puzzle) {
        return pencilmark.steps(puzzle);
    }

    @Override
    public void addJson(JsonObject json, Result result) {
        ResultJson.addSteps(ResultJson.addResult(json, result), result.steps());
    }

    @Override
    public Report report(String output, Result result) {
        return Report.of(output, result, result.status() != Status.UNSOLVABLE && result.status() != Status.TIMEOUT);
    }
}
