package org.pencilmark.app;

import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;

/** {@code rate}. Its JSON gives no solution away. */
public record RateRequest() implements PuzzleRequest<Rating> {
    public static final Command<RateRequest> COMMAND = Command.forPuzzles(
            "Rate each puzzle on the Sudoku Explainer scale, with its grade and hardest technique.",
            arguments -> new RateRequest(),
            EngineSettings.LANGUAGE);

    @Override
    public Rating answer(Pencilmark pencilmark, Puzzle puzzle) {
        return pencilmark.rate(puzzle);
    }

    @Override
    public void addJson(JsonObject json, Rating rating) {
        Result result = rating.result();
        json.put("status", result.status()).put("error", result.error());
        ResultJson.addFaults(json, result);
        ResultJson.addHardest(json, result).put("grade", rating.grade());
    }

    @Override
    public Report report(String output, Rating rating) {
        return Report.of(output, rating.result(), rating.grade().isPresent());
    }
}
