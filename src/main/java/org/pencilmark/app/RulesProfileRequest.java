package org.pencilmark.app;

import org.pencilmark.app.json.JsonObject;
import org.pencilmark.author.Profiler;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.rules.inspect.RuleStatistics;

/** {@code rules profile}. Its answer is the rows of a {@link Profiler} that has solved the puzzles. */
public record RulesProfileRequest() {
    public static final Command<RulesProfileRequest> COMMAND = Command.forWorkbench(
                    "Solve puzzles by the rules alone, and show each rule's time, matches and firings.",
                    arguments -> new RulesProfileRequest())
            .with(ReaderSettings.OPTIONS);

    /** So many puzzles are solved once before they are timed, so that loading a rule does not count as its work. */
    private static final int WARM_UPS = 100;

    /** Solves the puzzle that has this number, from 1. It has no output of its own. */
    public Report solve(Profiler profiler, Puzzle puzzle, int number) {
        return Report.of("", profiler.solve(puzzle, number <= WARM_UPS), true);
    }

    public static JsonObject json(Profiler.RuleWork row) {
        RuleStatistics.Totals work = row.work();
        JsonObject json = new JsonObject()
                .put("rule", row.name())
                .put("milliseconds", work.time().toNanos() / 1e6)
                .put("turns", work.turns());
        row.source()
                .ifPresent(source -> json.put("source", source)
                        .put("matches", work.matches())
                        .put("firings", work.firings())
                        .put("steps", work.steps()));
        return json;
    }
}
