package org.pencilmark.cli;

import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Entry;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that gives each puzzle of its inputs an answer of its own. */
abstract class BatchCommand extends Subcommand {

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Option(names = "--json", order = 10, description = "Print one JSON object a line, in input order.")
    boolean json;

    @Mixin
    BatchOptions limits = new BatchOptions();

    @Option(names = "--seed", paramLabel = "N", order = 32, description = "For whatever is random. Default: 0.")
    long seed;

    BatchCommand(Terminal terminal) {
        super(terminal);
    }

    /** Checks the command's own options, and passes them on. */
    void configure(Pencilmark.Builder builder) {}

    /** The entries to answer, if the command's options fit them. */
    Stream<Entry> admit(Stream<Entry> entries) {
        return entries;
    }

    /** Called on several threads at once. */
    abstract Report answer(Pencilmark pencilmark, Entry.Valid entry);

    final Pencilmark.Builder builder() {
        Pencilmark.Builder builder = limits.configure(rules.builder()).seed(seed);
        configure(builder);
        return builder;
    }

    @Override
    public final Integer call() throws InterruptedException, ExecutionException {
        Pencilmark.Builder builder = builder();
        Stream<Entry> entries = admit(input.entries(terminal.in()));
        Pencilmark pencilmark = builder.build();
        Batch batch = new Batch(terminal, limits.threads);
        Exit exit = batch.run(
                entries,
                entry -> Report.answering(entry, json, valid -> answer(pencilmark, valid)),
                new Progress(terminal, "puzzles", input::count));
        terminal.warn(terminal.isWatched() ? batch.summary() : "");
        return exit.code();
    }

    ResultText text(Pencilmark pencilmark) {
        return new ResultText(pencilmark, new GridText(terminal.hasColour()));
    }
}
