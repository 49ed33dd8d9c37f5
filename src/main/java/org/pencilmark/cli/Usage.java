package org.pencilmark.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Reads option values, and says in one or two lines what is wrong with a call. */
final class Usage {
    private static final int MOST_THREADS = 1024;

    private Usage() {}

    static int explain(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        PrintWriter err = command.getErr();
        if (problem.getMessage() != null && problem.getMessage().startsWith("Missing required subcommand")) {
            command.usage(err, CommandLine.Help.Ansi.OFF);
        } else {
            err.println(Words.printable(cause(problem)));
            err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return Exit.WRONG_INPUT.code();
    }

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
                + Words.quote(word)
                + Words.suggestion(word, known).map(hint -> "; " + hint).orElse("");
    }

    /** The constant that an option's value spells. */
    static <E extends Enum<E>> E choose(String option, String value, Class<E> type, String... alsoKnown) {
        Map<String, E> constants = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            constants.put(Words.spelling(constant), constant);
        }
        return choose(option, value, constants, alsoKnown);
    }

    /** What an option's value names. */
    static <T> T choose(String option, String value, Map<String, T> constants, String... alsoKnown) {
        T chosen = constants.get(value.toLowerCase(Locale.ROOT));
        if (chosen == null) {
            List<String> known = Stream.concat(constants.keySet().stream(), Stream.of(alsoKnown))
                    .toList();
            throw new PencilmarkException(option + " takes " + Words.or(known) + ", not " + Words.quote(value)
                    + Words.suggestion(value, known).map(hint -> "; " + hint).orElse(""));
        }
        return chosen;
    }

    /** A format by its own name, or by the file ending that people know it by. */
    static Format format(String option, String value, String... alsoKnown) {
        return value.equalsIgnoreCase("sdm") ? Format.LINE : choose(option, value, Format.class, alsoKnown);
    }

    /** Passes the value of {@code --timeout} on, if there is one. */
    static Pencilmark.Builder timed(Pencilmark.Builder builder, @Nullable Double seconds) {
        return seconds == null ? builder : builder.timeout(duration(seconds));
    }

    static Duration duration(double seconds) {
        require(seconds > 0, "--timeout takes a number of seconds above 0, not " + seconds);
        return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }

    static int threads(int threads) {
        require(threads >= 1 && threads <= MOST_THREADS, "--threads takes 1 to " + MOST_THREADS + ", not " + threads);
        return threads;
    }

    /** The kind that {@code --kind} names. */
    static Kind kind(String kind, String... alsoKnown) {
        return choose("--kind", kind.equalsIgnoreCase("coloring") ? "colouring" : kind, Kind.class, alsoKnown);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new PencilmarkException(otherwise);
        }
    }
}
