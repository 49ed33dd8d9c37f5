package org.pencilmark.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Command;
import org.pencilmark.app.EngineSettings;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Option;
import org.pencilmark.app.OutputFile;
import org.pencilmark.bench.TimedEngine;
import org.pencilmark.bench.Timing;
import org.pencilmark.bench.TimingPlot;
import org.pencilmark.bench.TimingTable;
import org.pencilmark.bench.Workload;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** {@code pencilmark bench}. */
final class BenchCommand {
    private static final List<String> DEFAULT_ENGINES =
            List.of("dlx", "flow", "flow-none", "sat", "backtrack", "algorithm-x");

    private static final Option<List<Path>> FILES = Option.paths("files", "FILE")
            .withHelp("Puzzles to solve. Each file is timed by itself.")
            .asPositional();
    private static final Option<List<String>> ENGINES = Option.names("engines", "ENGINE")
            .withHelp(
                    "Default: dlx, flow, flow-none, sat, backtrack and algorithm-x. Also rules, probing, propagation, prolog and flow-hypothesis.");
    private static final Option<Duration> TIMEOUT =
            EngineSettings.TIMEOUT.withHelp("The time allowed for each puzzle. Default: 2.");
    private static final Option<Duration> WARM_UP = Option.seconds(
                    "warm-up", seconds -> seconds >= 0 && seconds <= 3600, "0 to 3600 seconds")
            .withHelp("Untimed work before each row. Default: 1.");
    private static final Option<Long> SEED =
            EngineSettings.SEED.withHelp("For the generated puzzles and the engines. Default: 0.");
    private static final Option<Path> SVG = Option.path("svg", "FILE").withHelp("Also draw the times into this file.");

    private static final Command<Map<String, Pencilmark>> COMMAND = new Command<>(
            "Time the engines side by side, on one thread and after a warm-up. Without files, they race at"
                    + " generating and solving 9x9 puzzles, and then at solving sizes from 4x4 to 36x36.",
            BenchCommand::solvers,
            // An order of -1 lists the options as they come here, after --help.
            Stream.of(FILES, ENGINES, EngineSettings.FIRST, TIMEOUT, WARM_UP, SEED, SVG)
                    .<Option<?>>map(option -> option.withHelp(-1, option.help()))
                    .toList());

    private BenchCommand() {}

    static Subcommand<?> subcommand() {
        return new Subcommand<>(COMMAND, """
                Examples:
                  pencilmark bench --svg engines.svg
                  pencilmark bench --engines dlx,flow,flow-none --first puzzles/mixed.sdm
                """, BenchCommand::run);
    }

    private static Exit run(Map<String, Pencilmark> solvers, Invocation call) {
        Arguments arguments = call.arguments();
        Terminal terminal = call.terminal();
        Duration warmUp = arguments.find(WARM_UP).orElse(Duration.ofSeconds(1));
        Optional<OutputFile> plot = arguments.find(SVG).map(file -> new OutputFile(file, OutputFile.FileType.SVG));
        long seed = call.settings().seed();
        Stream<Workload> workloads = arguments.get(FILES).isEmpty()
                ? Stream.concat(Workload.classic(seed).stream(), Workload.growth(seed))
                : arguments.get(FILES).stream().map(BenchCommand::read).toList().stream();
        List<Timing> timings = new ArrayList<>();
        workloads.forEach(workload -> {
            terminal.print((timings.isEmpty() ? "" : "\n") + TimingTable.heading(workload));
            solvers.forEach((name, pencilmark) -> {
                terminal.flush();
                try {
                    Timing timing = Progress.during(terminal, () -> Timing.measure(workload, name, pencilmark, warmUp));
                    timings.add(timing);
                    terminal.print(TimingTable.row(timing));
                } catch (PencilmarkException unsupported) {
                    terminal.warn("  " + name + " is left out: " + unsupported.getMessage());
                }
            });
        });
        plot.ifPresent(file -> file.write(TimingPlot.of(timings)));
        return Exit.ANSWERED;
    }

    /** A solver for each of the chosen engines, by the engine's name. */
    private static Map<String, Pencilmark> solvers(Arguments arguments) {
        Pencilmark.Builder builder = EngineSettings.from(arguments).builder();
        builder.timeout(arguments.find(TIMEOUT).orElse(Duration.ofSeconds(2)));
        Map<String, Pencilmark> chosen = new LinkedHashMap<>();
        for (String name : arguments.get(ENGINES).isEmpty() ? DEFAULT_ENGINES : arguments.get(ENGINES)) {
            TimedEngine engine = ArgumentParser.choose("--engines", name, TimedEngine.byName());
            builder.engine(engine.engine()).ranking(engine.ranking());
            chosen.put(name.toLowerCase(Locale.ROOT), builder.build());
        }
        return chosen;
    }

    private static Workload read(Path file) {
        try (Stream<Entry.Valid> entries = Inputs.valid(new PuzzleReader().read(file), error -> {
            throw new PencilmarkException(Words.printable(error));
        })) {
            return Workload.solving(
                    file.toString(), entries.map(Entry.Valid::puzzle).toList());
        }
    }
}
