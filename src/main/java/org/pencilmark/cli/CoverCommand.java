package org.pencilmark.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.PencilmarkException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark cover}. */
@Command(
        description =
                "Solve an exact-cover problem in the text format of Knuth's DLX, and count its solutions. There are"
                        + " no rules for it, so by default the engines take turns; the count is always by dancing links.",
        footer = {
            "",
            "Examples:",
            "  pencilmark cover puzzles/covers/queens-8.dlx",
            "  pencilmark export --as cover puzzles/easy.sdk | pencilmark cover -"
        })
final class CoverCommand extends Subcommand {

    @Parameters(paramLabel = "FILE", description = "A file, or - for standard input.")
    Path file = Path.of("-");

    @Option(names = "--limit", paramLabel = "N", order = 1, description = "Count up to this many. Default: 1000000.")
    long limit = 1_000_000;

    @Option(names = "--json", order = 10, description = "Print one JSON object.")
    boolean json;

    @Mixin
    SearchOptions search = new SearchOptions();

    @Option(names = "--timeout", paramLabel = "SECONDS", order = 30, description = "Default: no limit.")
    @Nullable
    Double timeout;

    @Option(names = "--seed", paramLabel = "N", order = 32, description = "For whatever is random. Default: 0.")
    long seed;

    CoverCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Usage.require(limit >= 1, "--limit takes 1 or more, not " + limit);
        Pencilmark pencilmark = Usage.timed(search.configure(Pencilmark.builder()), timeout)
                .seed(seed)
                .build();
        boolean piped = file.toString().equals("-");
        String source = piped ? "stdin" : file.toString();
        CoverProblem problem;
        try {
            problem = piped ? new PuzzleReader().readCover(terminal.in(), source) : new PuzzleReader().readCover(file);
        } catch (PencilmarkException unreadable) {
            terminal.print(json ? Json.invalid(source, Json.COVER, Report.explain(unreadable)) : "");
            throw unreadable;
        }
        CoverResult result = pencilmark.cover(problem, limit);
        terminal.print(json ? Json.cover(source, problem, result) : ResultText.cover(source, problem, result));
        boolean answered = result.solution().isPresent()
                && result.count().filter(Count::timedOut).isEmpty();
        return (answered ? Exit.ANSWERED : Exit.UNANSWERED).code();
    }
}
