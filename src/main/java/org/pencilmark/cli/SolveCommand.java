package org.pencilmark.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pencilmark solve}. */
@Command(
        description = "Solve each puzzle, and check that its solution is the only one.",
        footer = {
            "",
            "Examples:",
            "  pencilmark solve --explain puzzles/x-wing.sdk",
            "  pencilmark solve --json puzzles/mixed.sdm > results.jsonl",
            "  pencilmark solve --only singles --fallback none 1.....2..3.....4"
        })
final class SolveCommand extends BatchCommand {
    @Option(names = "--explain", order = 1, description = "Show every step.")
    boolean explain;

    @Mixin
    SearchOptions search = new SearchOptions();

    @Option(
            names = "--fallback",
            paramLabel = "FALLBACK",
            order = 12,
            description = "What follows the rules: auto (default), dlx, flow or none.")
    String fallback = "auto";

    @Option(names = "--model", paramLabel = "FILE", order = 15, description = "For prolog: your own CLP(FD) model.")
    @Nullable
    Path model;

    SolveCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void configure(Pencilmark.Builder builder) {
        search.configure(builder).fallback(Usage.choose("--fallback", fallback, Fallback.class));
        if (model != null) {
            builder.model(model);
        }
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Result result = pencilmark.solve(entry.puzzle());
        return Report.of(
                json
                        ? Json.solve(entry.source(), result, explain)
                        : text(pencilmark).solve(entry, result, explain),
                result,
                result.status() == Status.SOLVED || result.status() == Status.FOUND);
    }
}
