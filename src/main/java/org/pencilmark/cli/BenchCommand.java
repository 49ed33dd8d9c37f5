package org.pencilmark.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.bench.TimedEngine;
import org.pencilmark.bench.Timing;
import org.pencilmark.bench.TimingPlot;
import org.pencilmark.bench.TimingTable;
import org.pencilmark.bench.Workload;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark bench}. */
@Command(
        description = "Time the engines side by side, on one thread and after a warm-up. Without files, they race at"
                + " generating and solving 9x9 puzzles, and then at solving sizes from 4x4 to 36x36.",
        footer = {
            "",
            "Examples:",
            "  pencilmark bench --svg engines.svg",
            "  pencilmark bench --engines dlx,flow,flow-none --first puzzles/mixed.sdm"
        })
final class BenchCommand extends Subcommand {
    private static final int LONGEST_WARM_UP = 3600;

    @Parameters(paramLabel = "FILE", arity = "0..*", description = "Puzzles to solve. Each file is timed by itself.")
    List<Path> files = List.of();

    @Option(
            names = "--engines",
            paramLabel = "ENGINE",
            split = ",",
            description =
                    "Default: dlx, flow, flow-none, sat, backtrack and algorithm-x. Also rules, probing and flow-hypothesis.")
    List<String> engines = List.of("dlx", "flow", "flow-none", "sat", "backtrack", "algorithm-x");

    @Option(names = "--first", description = "Stop at one solution; do not look for a second.")
    boolean first;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time allowed for each puzzle. Default: 2.")
    double timeout = 2;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Untimed work before each row. Default: 1.")
    double warmUp = 1;

    @Option(names = "--seed", paramLabel = "N", description = "For the generated puzzles and the engines. Default: 0.")
    long seed;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draw the times into this file.")
    @Nullable
    Path svg;

    BenchCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Usage.require(
                warmUp >= 0 && warmUp <= LONGEST_WARM_UP,
                "--warm-up takes 0 to " + LONGEST_WARM_UP + " seconds, not " + warmUp);
        Map<String, Pencilmark> solvers = solvers();
        Optional<AtomicFile> plot = Optional.ofNullable(svg).map(AtomicFile::new);
        Stream<Workload> workloads = files.isEmpty()
                ? Stream.concat(Workload.race(seed).stream(), Workload.growth(seed))
                : files.stream().map(BenchCommand::read).toList().stream();
        List<Timing> timings = new ArrayList<>();
        workloads.forEach(workload -> {
            terminal.print((timings.isEmpty() ? "" : "\n") + TimingTable.heading(workload));
            solvers.forEach((name, pencilmark) -> {
                terminal.flush();
                try {
                    Timing timing =
                            Timing.measure(workload, name, pencilmark, Duration.ofMillis((long) (1000 * warmUp)));
                    timings.add(timing);
                    terminal.print(TimingTable.row(timing));
                } catch (PencilmarkException beyondItsLimits) {
                    terminal.warn("  " + name + " is left out: " + beyondItsLimits.getMessage());
                }
            });
        });
        plot.ifPresent(file -> file.write(TimingPlot.of(timings)));
        return Exit.ANSWERED.code();
    }

    private Map<String, Pencilmark> solvers() {
        Map<String, TimedEngine> known = new LinkedHashMap<>();
        TimedEngine.all().forEach(engine -> known.put(engine.name(), engine));
        Map<String, Pencilmark> chosen = new LinkedHashMap<>();
        for (String name : engines) {
            TimedEngine engine = Usage.choose("--engines", name, known);
            Pencilmark.Builder builder =
                    Pencilmark.builder().engine(engine.engine()).ranking(engine.ranking());
            chosen.put(
                    engine.name(),
                    Usage.timed(builder, timeout).first(first).seed(seed).build());
        }
        return chosen;
    }

    private static Workload read(Path file) {
        try (Stream<Entry> entries = new PuzzleReader().read(file)) {
            return Workload.solving(
                    file.toString(), entries.map(BenchCommand::puzzle).toList());
        }
    }

    private static Puzzle puzzle(Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            throw new PencilmarkException(Words.printable(invalid.error()));
        }
        return ((Entry.Valid) entry).puzzle();
    }
}
