package org.pencilmark.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code pencilmark} command. */
@Command(
        name = "pencilmark",
        description =
                "Solves Sudoku, nonograms, Slitherlink, queens and graph colouring with rule files, and explains every step.",
        footer = {
            "",
            "Try:",
            "  pencilmark solve --explain puzzles/x-wing.sdk",
            "  pencilmark solve --help",
            "",
            "Exit status: 0 all solved or answered; 1 some puzzle was not, or a rule was",
            "unsound; 2 a wrong call or invalid input."
        },
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        Terminal terminal = Terminal.system();
        Runtime.getRuntime().addShutdownHook(new Thread(terminal::shutDown));
        System.exit(run(terminal, args));
    }

    /** Runs one call, and returns its exit status. */
    static int run(Terminal terminal, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = commands(terminal, args.length == 0 ? "" : args[0])
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((problem, all) -> Usage.explain(problem))
                .setExecutionExceptionHandler((thrown, command, parsed) -> {
                    if (thrown instanceof Terminal.Closed closed) {
                        return closed.exit().code();
                    }
                    terminal.warn(Report.explain(thrown));
                    return Exit.WRONG_INPUT.code();
                })
                .execute(undashed(args));
        try {
            terminal.print(out.toString());
            terminal.warn(err.toString().stripTrailing());
            terminal.flush();
            return status;
        } catch (Terminal.Closed closed) {
            return Math.max(status, closed.exit().code());
        }
    }

    /** A puzzle with dashes for its open cells would be taken for an option. A long negative seed is no puzzle. */
    private static String[] undashed(String... args) {
        String[] plain = args.clone();
        for (int i = 1; i < args.length; i++) {
            if (args[i].length() >= 16 && args[i].matches("-[-\\d]+") && !args[i - 1].equals("--seed")) {
                plain[i] = args[i].replace('-', '.');
            }
        }
        return plain;
    }

    /** Reading a command's annotations takes time, so only the one that was named is read. */
    static CommandLine commands(Terminal terminal, String named) {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("solve", new SolveCommand(terminal));
        all.put("hint", new HintCommand(terminal));
        all.put("steps", new StepsCommand(terminal));
        all.put("rate", new RateCommand(terminal));
        all.put("count", new CountCommand(terminal));
        all.put("generate", new GenerateCommand(terminal));
        all.put("rank", new RankCommand(terminal));
        all.put("cover", new CoverCommand(terminal));
        all.put("export", new ExportCommand(terminal));
        all.put("serve", new ServeCommand(terminal));
        all.put("bench", new BenchCommand(terminal));
        all.put("prolog", new PrologCommand(terminal));
        all.put("rules", new RulesCommand());
        CommandLine root = new CommandLine(new Main());
        all.forEach((name, command) -> {
            if (name.equals(named) || !all.containsKey(named)) {
                root.addSubcommand(
                        name, command instanceof RulesCommand rules ? rules.withSubcommands(terminal) : command);
            }
        });
        return root;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "pencilmark " + Objects.toString(Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
