package org.pencilmark.cli;

import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Ranking;
import picocli.CommandLine.Option;

/** Which engine searches, and how far. */
final class SearchOptions {
    @Option(
            names = "--engine",
            paramLabel = "ENGINE",
            order = 11,
            description =
                    "rules (default), or a search alone: dlx, flow, sat, probing, backtrack, algorithm-x or prolog.")
    String engine = "rules";

    @Option(
            names = "--ranking",
            paramLabel = "RANKING",
            order = 13,
            description = "For flow: steady (default), hypothesis or none.")
    String ranking = "steady";

    @Option(names = "--first", order = 14, description = "Stop at one solution; do not look for a second.")
    boolean first;

    Pencilmark.Builder configure(Pencilmark.Builder builder) {
        return builder.engine(Usage.choose("--engine", engine, Engine.class))
                .ranking(Usage.choose("--ranking", ranking, Ranking.class))
                .first(first);
    }
}
