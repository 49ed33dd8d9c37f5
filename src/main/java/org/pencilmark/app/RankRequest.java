package org.pencilmark.app;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Words;

/** {@code rank}. */
public record RankRequest() implements PuzzleRequest<Ranks> {
    public static final Command<RankRequest> COMMAND = Command.forPuzzles(
            "Rank each puzzle's open candidates by the flow in its Petri net, best first.",
            arguments -> new RankRequest(),
            EngineSettings.RANKING.withHelp(1, "steady (default), hypothesis or none."));

    @Override
    public Ranks answer(Pencilmark pencilmark, Puzzle puzzle) {
        return pencilmark.rank(puzzle);
    }

    @Override
    public void addJson(JsonObject json, Ranks ranks) {
        json.put("status", ranks.status())
                .put("error", ranks.error())
                .put(
                        "moves",
                        ranks.moves(),
                        move -> ResultJson.candidate(move.candidate()).put("score", move.score()));
    }

    @Override
    public Report report(String output, Ranks ranks) {
        boolean answered = ranks.status() == Status.OPEN || ranks.status() == Status.SOLVED;
        return new Report(output, List.of(), Words.spelling(ranks.status()), Exit.answeredIf(answered));
    }
}
