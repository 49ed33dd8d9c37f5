package org.pencilmark.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Command;
import org.pencilmark.app.Option;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/** Parses the words of a command line for one command, by declaring its options to picocli. */
public final class ArgumentParser {
    private static final Map<String, String> OTHER_NAMES = Map.of("colours", "--colors", "goal", "-g");
    private static final int HELP_WIDTH = 100;

    private final String summary;
    private final Map<String, ArgSpec> declared = new LinkedHashMap<>();

    public ArgumentParser(Command<?> command) {
        summary = command.summary();
        command.options().forEach(option -> declared.put(option.name(), declare(option)));
    }

    /**
     * Parses the words for a program other than {@code pencilmark}, or throws what is wrong with them.
     *
     * @param name how the program's help and errors call the command
     * @return the help, if the words ask for it
     */
    public Optional<String> parse(String name, List<String> words) {
        CommandSpec spec = spec(this).name(name).addOption(helpOption().build());
        CommandLine parser = new CommandLine(spec).setExpandAtFiles(false);
        try {
            return parser.parseArgs(words.toArray(new String[0])).isUsageHelpRequested()
                    ? Optional.of(parser.getUsageMessage(CommandLine.Help.Ansi.OFF))
                    : Optional.empty();
        } catch (ParameterException e) {
            throw new PencilmarkException(cause(e) + "\nSee: " + name + " --help", e);
        }
    }

    /** The values, which are there once the words have been parsed. */
    public Arguments arguments() {
        return new CommandLineArguments(declared);
    }

    /** Looks a word up. If it is unknown, the error says which words the option or the program takes. */
    public static <T> T choose(String name, String word, Map<String, T> known) {
        T chosen = known.get(word.toLowerCase(Locale.ROOT));
        if (chosen == null) {
            throw new PencilmarkException(
                    name + " takes " + Words.or(known.keySet()) + ", not " + withSuggestion(word, known.keySet()));
        }
        return chosen;
    }

    /** The command as picocli sees it. If the handler is a {@code Callable}, executing the command calls it. */
    CommandSpec spec(Object handler) {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(handler);
        spec.usageMessage()
                .description(summary)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(HELP_WIDTH);
        declared.values().forEach(argument -> spec.add(argument));
        return spec;
    }

    static OptionSpec.Builder helpOption() {
        return OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.");
    }

    /** Says in one line what is wrong with a call. */
    static String cause(ParameterException problem) {
        if (!(problem instanceof CommandLine.UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return String.valueOf(problem.getMessage());
        }
        CommandLine command = problem.getCommandLine();
        String word = unmatched.getUnmatched().get(0);
        boolean option = word.startsWith("-");
        Set<String> known = option
                ? command.getCommandSpec().optionsMap().keySet()
                : command.getSubcommands().keySet();
        return (option ? "unknown option " : known.isEmpty() ? "unexpected argument " : "unknown command ")
                + withSuggestion(word, known);
    }

    private static String withSuggestion(String word, Set<String> known) {
        return Words.quote(word)
                + Words.suggestion(word, known).map(hint -> "; " + hint).orElse("");
    }

    private ArgSpec declare(Option<?> option) {
        Class<?> item = option.type().item();
        boolean several = option.type().several();
        if (option.positional()) {
            long index = declared.values().stream()
                    .filter(other -> other.isPositional())
                    .count();
            return PositionalParamSpec.builder()
                    .index(index + (several ? "..*" : ""))
                    .arity((option.required() ? "1" : "0") + (several ? "..*" : ""))
                    .type(several ? List.class : item)
                    .auxiliaryTypes(item)
                    .required(option.required())
                    .paramLabel(option.label())
                    .description(option.help())
                    .build();
        }
        String[] names = Stream.concat(
                        Stream.of("--" + option.name()), Stream.ofNullable(OTHER_NAMES.get(option.name())))
                .toArray(String[]::new);
        return OptionSpec.builder(names)
                .order(option.helpOrder())
                .splitRegex(option.type().commas() ? "," : "")
                .type(several ? List.class : item)
                .auxiliaryTypes(item)
                .required(option.required())
                .paramLabel(option.label())
                .description(option.help())
                .build();
    }
}
