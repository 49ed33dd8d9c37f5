package org.pencilmark.app;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.pencilmark.PuzzleReader;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Status;

/** {@code cover}. */
public record CoverRequest(Path file, long limit) {
    private static final Option<Path> FILE = Option.path("file", "FILE")
            .withHelp("A file, or - for standard input.")
            .asPositional()
            .asRequired();
    private static final Option<Long> LIMIT = CountRequest.LIMIT.withHelp("Count up to this many. Default: 1000000.");

    public static final Command<CoverRequest> COMMAND = new Command<>(
            "Solve an exact-cover problem in the text format of Knuth's DLX, and count its solutions. There are"
                    + " no rules for it, so by default the engines take turns; the count is always by dancing links.",
            arguments -> new CoverRequest(arguments.get(FILE), arguments.get(LIMIT)),
            List.of(
                    FILE,
                    LIMIT,
                    EngineSettings.ENGINE.withHelp("One search alone: dlx, flow, sat, backtrack or algorithm-x."),
                    EngineSettings.RANKING,
                    EngineSettings.FIRST,
                    EngineSettings.TIMEOUT.withHelp("Default: no limit."),
                    EngineSettings.SEED));

    /** What the answer and errors call the input. */
    public String source() {
        return isPiped() ? "stdin" : file.toString();
    }

    public CoverProblem problem(InputStream stdin) {
        return isPiped() ? new PuzzleReader().readCover(stdin, source()) : new PuzzleReader().readCover(file);
    }

    public JsonObject json(CoverProblem problem, CoverResult result) {
        JsonObject json = heading().put("status", result.status());
        result.solution().ifPresent(options -> json.put("solution", options, problem::names));
        if (result.status() != Status.TIMEOUT) {
            json.put("finishedBy", result.finishedBy());
        }
        json.put("guesses", result.guesses());
        result.count().ifPresent(count -> ResultJson.addCount(json, count));
        return json;
    }

    public JsonObject json(PencilmarkException unreadable) {
        return ResultJson.addInvalid(heading(), Report.explain(unreadable));
    }

    public static Exit exit(CoverResult result) {
        return Exit.answeredIf(result.solution().isPresent()
                && result.count().filter(Count::timedOut).isEmpty());
    }

    private JsonObject heading() {
        return new JsonObject().put("source", source()).put("kind", "cover");
    }

    private boolean isPiped() {
        return file.toString().equals("-");
    }
}
