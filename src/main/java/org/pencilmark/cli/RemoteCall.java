package org.pencilmark.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.PencilmarkException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * A call of the command line whose work is shared out among other processes. Each of them reads the same arguments with
 * the same classes, so the options and the JSON are those of the command line.
 */
public final class RemoteCall {
    /** They are about one machine's threads, terminal or files. */
    private static final List<String> LOCAL = List.of("--threads", "--json", "--mine", "--model", "--html");

    private static final Map<String, Function<Terminal, Subcommand>> VERBS = new TreeMap<>(Map.of(
            "solve", SolveCommand::new,
            "rate", RateCommand::new,
            "count", CountCommand::new,
            "generate", GenerateCommand::new,
            "rules check", RulesCheckCommand::new));

    private final String verb;
    private final Subcommand command;
    private final CommandLine parser;
    private final List<String> arguments;

    /**
     * One line of output.
     *
     * @param outcome the word that a summary counts it under
     * @param failed whether a user's rule went wrong, or an order was not met
     */
    public record Row(String json, String outcome, boolean failed) {}

    /**
     * Reads the arguments, or throws what is wrong with them.
     *
     * @param more an object with further picocli options, which are filled in
     */
    public RemoteCall(String program, Object more, List<String> all) {
        arguments = new ArrayList<>(all);
        int words = Math.min(all.size(), !all.isEmpty() && all.get(0).equals("rules") ? 2 : 1);
        verb = String.join(" ", all.subList(0, words));
        OutputStream nowhere = OutputStream.nullOutputStream();
        command =
                Usage.choose(program, verb, VERBS).apply(new Terminal(InputStream.nullInputStream(), nowhere, nowhere));
        parser = new CommandLine(command).addMixin("more", more).setExpandAtFiles(false);
        CommandSpec spec = parser.getCommandSpec().name(program + " " + verb);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());

        spec.usageMessage().footer(new String[0]);
        LOCAL.stream().map(spec::findOption).filter(Objects::nonNull).forEach(spec::remove);
        try {
            ParseResult parsed = parser.parseArgs(all.subList(words, all.size()).toArray(new String[0]));
            if (command instanceof GenerateCommand generate && !parsed.hasMatchedOption("--seed")) {
                arguments.add(words, "--seed=" + generate.seed);
            }
        } catch (CommandLine.ParameterException e) {
            throw new PencilmarkException(Usage.cause(e) + "\nSee: " + spec.name() + " --help", e);
        }
    }

    /** Such as {@code solve} or {@code rules check}. */
    public String verb() {
        return verb.toLowerCase(Locale.ROOT);
    }

    /** Arguments that mean the same in any process: a seed that was left to chance is among them. */
    public List<String> arguments() {
        return List.copyOf(arguments);
    }

    /** The help, if it was asked for. */
    public Optional<String> help() {
        return parser.isUsageHelpRequested()
                ? Optional.of(parser.getUsageMessage(CommandLine.Help.Ansi.OFF))
                : Optional.empty();
    }

    /** Where the puzzles are, as typed. */
    public List<String> inputs() {
        return command instanceof BatchCommand batch
                ? batch.input.inputs
                : command instanceof RulesCheckCommand check ? check.puzzles : List.of();
    }

    /** The user's rule files, folders and jars. */
    public List<Path> rules() {
        return command instanceof RulesCheckCommand check
                ? check.choice(check.targets).paths()
                : List.copyOf(ruleOptions().paths);
    }

    /** Loads the rules, each of {@link #rules} from where it lies in this process. Call it once. */
    public RemoteWork open(UnaryOperator<Path> place) {
        ruleOptions().paths.replaceAll(place);
        if (command instanceof RulesCheckCommand check) {
            check.targets = check.targets.stream()
                    .map(target -> Workbench.isPath(target)
                            ? place.apply(Path.of(target)).toString()
                            : target)
                    .toList();
            return new RemoteWork.Checking(check);
        }
        return command instanceof BatchCommand batch
                ? new RemoteWork.Answering(batch)
                : new RemoteWork.Generating((GenerateCommand) command);
    }

    /** A message in place of a stack trace. */
    public static String explain(Throwable thrown) {
        return Report.explain(thrown);
    }

    private RuleOptions ruleOptions() {
        return command instanceof BatchCommand batch
                ? batch.rules
                : command instanceof GenerateCommand generate ? generate.rules : ((WorkbenchCommand) command).rules;
    }
}
