package org.pencilmark.cli;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pencilmark count}. */
@Command(
        description = "Count each puzzle's solutions.",
        footer = {"", "Example:", "  pencilmark count ................"})
final class CountCommand extends BatchCommand {
    @Option(names = "--limit", paramLabel = "N", order = 1, description = "Stop at this many. Default: 1000000.")
    long limit = 1_000_000;

    CountCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void configure(Pencilmark.Builder builder) {
        Usage.require(limit >= 1, "--limit takes 1 or more, not " + limit);
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Count count = pencilmark.count(entry.puzzle(), limit);
        return new Report(
                json ? Json.count(entry.source(), entry.kind(), count) : ResultText.count(entry, count),
                List.of(),
                count.timedOut() ? "timeout" : "counted",
                count.timedOut() ? Exit.UNANSWERED : Exit.ANSWERED);
    }
}
