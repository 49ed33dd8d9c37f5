package org.pencilmark.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The {@code pencilmark} command. */
public final class Main {
    private static final String SUMMARY =
            "Solves Sudoku, nonograms, Slitherlink, queens and graph colouring with rule files, and explains every step.";
    private static final String FOOTER = """
            Try:
              pencilmark solve --explain puzzles/x-wing.sdk
              pencilmark solve --help

            Exit status: 0 all solved or answered; 1 some puzzle was not, or a rule was
            unsound; 2 a wrong call or invalid input.
            """;

    private Main() {}

    public static void main(String[] args) {
        // No option has such a type, and loading them would slow down every start.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Terminal terminal = Terminal.system();
        // Results go through the terminal alone, so what a user's rule prints cannot get in among them.
        System.setOut(System.err);
        AtomicBoolean ended = new AtomicBoolean();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            terminal.shutDown();
            if (!ended.get()) {
                ForeignExit.failIfCalled();
            }
        }));
        int status = run(terminal, args);
        ended.set(true);
        System.exit(status);
    }

    /** Runs one call, and returns its exit status. */
    static int run(Terminal terminal, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        ErrorHandler errors = new ErrorHandler(terminal);
        int status = commands(terminal, args.length == 0 ? "" : args[0])
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler(errors)
                .setExecutionExceptionHandler(errors)
                .execute(withDotsForDashes(args));
        try {
            terminal.print(out.toString());
            terminal.warn(err.toString().stripTrailing());
            terminal.flush();
            return status;
        } catch (Terminal.Closed closed) {
            return Math.max(status, closed.status());
        }
    }

    /** Turns the dashes of a puzzle into dots, or picocli would take it for an option. A negative seed is kept. */
    private static String[] withDotsForDashes(String... args) {
        String[] plain = args.clone();
        for (int i = 1; i < args.length; i++) {
            if (args[i].length() >= 16 && args[i].matches("-[-\\d]+") && !args[i - 1].equals("--seed")) {
                plain[i] = args[i].replace('-', '.');
            }
        }
        return plain;
    }

    /** Building a subcommand takes time at start-up, so only the named one is built. An unknown name builds all. */
    static CommandLine commands(Terminal terminal, String named) {
        Map<String, Supplier<Subcommand<?>>> all = new LinkedHashMap<>();
        all.put("solve", PuzzleCommands::solve);
        all.put("hint", PuzzleCommands::hint);
        all.put("steps", PuzzleCommands::steps);
        all.put("rate", PuzzleCommands::rate);
        all.put("count", PuzzleCommands::count);
        all.put("audit", PuzzleCommands::audit);
        all.put("verify", VerifyCommand::subcommand);
        all.put("generate", GenerateCommand::subcommand);
        all.put("rank", PuzzleCommands::rank);
        all.put("cover", CoverCommand::subcommand);
        all.put("export", ExportCommand::subcommand);
        all.put("serve", ServeCommand::subcommand);
        all.put("bench", BenchCommand::subcommand);
        all.put("prolog", PrologCommand::subcommand);
        CommandLine root = new CommandLine(root());
        if (all.containsKey(named)) {
            return root.addSubcommand(named, all.get(named).get().bind(terminal));
        }
        if (!named.equals("rules")) {
            all.forEach((name, subcommand) ->
                    root.addSubcommand(name, subcommand.get().bind(terminal)));
        }
        return root.addSubcommand("rules", RulesCommands.bind(terminal));
    }

    private static CommandSpec root() {
        String version = Objects.toString(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
        return Subcommand.group(SUMMARY, FOOTER)
                .name("pencilmark")
                .version("pencilmark " + version)
                .addOption(ArgumentParser.helpOption()
                        .scopeType(CommandLine.ScopeType.INHERIT)
                        .order(Integer.MAX_VALUE)
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
    }
}
