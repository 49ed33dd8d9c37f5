package org.pencilmark.app;

import java.util.List;
import java.util.Optional;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;

/** {@code hint}. Its JSON gives away no more than the level does. */
public record HintRequest(int level) implements PuzzleRequest<Result> {
    private static final Option<Integer> LEVEL = Option.integer("level", 1, Step.WHOLE)
            .withHelp("1 says where to look, 2 names the technique, 3 (default) shows the step.");

    public static final Command<HintRequest> COMMAND = Command.forPuzzles(
            "Show the easiest next step, or just where to look for it.",
            arguments -> new HintRequest(arguments.find(LEVEL).orElse(Step.WHOLE)),
            LEVEL,
            EngineSettings.LANGUAGE);

    @Override
    public Result answer(Pencilmark pencilmark, Puzzle puzzle) {
        return pencilmark.hint(puzzle);
    }

    @Override
    public void addJson(JsonObject json, Result result) {
        Optional<Step> step = result.steps().stream().findFirst();
        ResultJson.addResult(json, result)
                .put("hint", step.map(next -> next.hint(level)))
                .put("technique", step.filter(next -> level > 1).map(Step::technique));
        ResultJson.addSteps(json, level == Step.WHOLE ? result.steps() : List.of());
    }

    @Override
    public Report report(String output, Result result) {
        return Report.of(output, result, result.status() == Status.OPEN || result.status() == Status.SOLVED);
    }
}
