package org.pencilmark.cli;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that gives each puzzle of its inputs an answer of its own. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BatchCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;

    final Terminal terminal;

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Option(names = "--json", order = 10, description = "Print one JSON object a line, in input order.")
    boolean json;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 30,
            description = "The time allowed for each puzzle. Default: no limit.")
    @Nullable
    Double timeout;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 31,
            description = "Default: all cores. The output does not depend on it.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seed", paramLabel = "N", order = 32, description = "For whatever is random. Default: 0.")
    long seed;

    BatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Checks the command's own options, and passes them on. */
    void configure(Pencilmark.Builder builder) {}

    /** Called on several threads at once. */
    abstract Report answer(Pencilmark pencilmark, Entry.Valid entry);

    @Override
    public final Integer call() throws InterruptedException, ExecutionException {
        Usage.require(
                threads >= 1 && threads <= MOST_THREADS, "--threads takes 1 to " + MOST_THREADS + ", not " + threads);
        Pencilmark.Builder builder = rules.builder().seed(seed);
        if (timeout != null) {
            Usage.require(timeout > 0, "--timeout takes a number of seconds above 0, not " + timeout);
            builder.timeout(Duration.ofNanos((long) Math.ceil(timeout * 1e9)));
        }
        configure(builder);
        Stream<Entry> entries = input.entries(terminal.in());
        Pencilmark pencilmark = builder.build();
        Batch batch = new Batch(terminal, threads);
        Exit exit = batch.run(entries, entry -> report(pencilmark, entry), new Progress(terminal, input::count));
        terminal.warn(terminal.isWatched() ? batch.summary() : "");
        return exit.code();
    }

    Text text(Pencilmark pencilmark) {
        return new Text(pencilmark, new Picture(terminal.hasColour()));
    }

    private Report report(Pencilmark pencilmark, Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            return Report.invalid(invalid.source(), invalid.error(), json);
        }
        try {
            return answer(pencilmark, (Entry.Valid) entry);
        } catch (RuntimeException | OutOfMemoryError thrown) {
            return Report.invalid(entry.source(), entry.source() + ": " + Report.explain(thrown), json);
        }
    }
}
