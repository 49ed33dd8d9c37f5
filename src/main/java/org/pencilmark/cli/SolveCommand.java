package org.pencilmark.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
            "  pencilmark solve --explain --html steps.html puzzles/x-wing.sdk",
            "  pencilmark solve --json puzzles/mixed.sdm > results.jsonl",
            "  pencilmark solve --only singles --fallback none 1.....2..3.....4"
        })
final class SolveCommand extends BatchCommand {
    @Option(names = "--explain", order = 1, description = "Show every step.")
    boolean explain;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            order = 2,
            description = "Also write one puzzle's steps as a page that draws each of them.")
    @Nullable
    Path html;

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

    private @Nullable AtomicFile page;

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

    /** A page holds one puzzle, and that is made sure of before any is solved. */
    @Override
    Stream<Entry> admit(Stream<Entry> entries) {
        if (html == null) {
            return entries;
        }
        File target = html.toAbsolutePath().normalize().toFile();
        Usage.require(
                input.inputs.stream()
                        .noneMatch(name -> new File(name)
                                .getAbsoluteFile()
                                .toURI()
                                .normalize()
                                .equals(target.toURI())),
                "--html would replace the puzzle's own file; name another");
        page = new AtomicFile(html);
        try (entries) {
            List<Entry> first = entries.limit(2).toList();
            Usage.require(first.size() < 2, "--html takes one puzzle, and the input holds several");
            return first.stream();
        }
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Result result = pencilmark.solve(entry.puzzle());
        if (page != null) {
            StringBuilder text = new StringBuilder();
            try {
                pencilmark.exportHtml(
                        entry.puzzle(), result, entry.source().replaceFirst("^(argument|stdin):\\d+$|:1$", ""), text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            page.write(text.toString());
        }
        return Report.of(
                json
                        ? Json.solve(entry.source(), result, explain)
                        : text(pencilmark).solve(entry, result, explain),
                result,
                result.status() == Status.SOLVED || result.status() == Status.FOUND);
    }
}
