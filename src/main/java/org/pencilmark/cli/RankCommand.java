package org.pencilmark.cli;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pencilmark rank}. */
@Command(
        description = "Rank each puzzle's open candidates by the flow in its Petri net, best first.",
        footer = {
            "",
            "Examples:",
            "  pencilmark rank puzzles/escargot.sdk",
            "  pencilmark rank --ranking hypothesis 1.....2..3.....4"
        })
final class RankCommand extends BatchCommand {
    @Option(
            names = "--ranking",
            paramLabel = "RANKING",
            order = 1,
            description = "steady (default), hypothesis or none.")
    String ranking = "steady";

    RankCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void configure(Pencilmark.Builder builder) {
        builder.ranking(Usage.choose("--ranking", ranking, Ranking.class));
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Ranks ranks = pencilmark.rank(entry.puzzle());
        return new Report(
                json
                        ? Json.ranks(entry.source(), entry.kind(), ranks)
                        : text(pencilmark).ranks(entry, ranks),
                List.of(),
                Words.spelling(ranks.status()),
                ranks.status() == Status.OPEN || ranks.status() == Status.SOLVED ? Exit.ANSWERED : Exit.UNANSWERED);
    }
}
