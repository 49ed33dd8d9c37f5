package org.pencilmark.app;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Status;

/** {@code count}. */
public record CountRequest(long limit) implements PuzzleRequest<Count> {
    static final Option<Long> LIMIT = Option.atLeast("limit", 1)
            .withHelp("Stop at this many. Default: 1000000.")
            .orElse(1_000_000L);

    public static final Command<CountRequest> COMMAND = Command.forPuzzles(
            "Count each puzzle's solutions.", arguments -> new CountRequest(arguments.get(LIMIT)), LIMIT);

    @Override
    public Count answer(Pencilmark pencilmark, Puzzle puzzle) {
        return pencilmark.count(puzzle, limit);
    }

    @Override
    public void addJson(JsonObject json, Count count) {
        ResultJson.addCount(count.timedOut() ? json.put("status", Status.TIMEOUT) : json, count);
    }

    @Override
    public Report report(String output, Count count) {
        return new Report(
                output, List.of(), count.timedOut() ? "timeout" : "counted", Exit.answeredIf(!count.timedOut()));
    }
}
