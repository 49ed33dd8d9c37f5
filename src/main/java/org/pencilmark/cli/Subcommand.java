package org.pencilmark.cli;

import java.util.concurrent.Callable;
import org.pencilmark.app.Command;
import org.pencilmark.app.Exit;
import org.pencilmark.limit.Heap;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * A command as {@code pencilmark} offers it.
 *
 * @param command with the options added that only a terminal has, such as {@code --json}
 * @param footer the end of its help
 */
record Subcommand<R>(Command<R> command, String footer, Action<R> action) {
    /** Carries out a request, and prints its answer. */
    interface Action<R> {
        Exit run(R request, Invocation call) throws Exception;
    }

    /** A command that only holds subcommands. */
    static CommandSpec group(String summary, String footer) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(summary).footer(lines(footer)).synopsisSubcommandLabel("COMMAND");
        return spec;
    }

    CommandLine bind(Terminal terminal) {
        return bind(terminal, false);
    }

    /** As {@link #bind}, but with {@code --json} an error in a rule file or in the call is printed as JSON too. */
    CommandLine bindWithJsonErrors(Terminal terminal) {
        return bind(terminal, true);
    }

    private CommandLine bind(Terminal terminal, boolean errorsAsJson) {
        ArgumentParser parser = new ArgumentParser(command);
        Invocation call = new Invocation(parser.arguments(), terminal);
        Callable<Exit> work = () -> {
            try {
                return action.run(command.read(call.arguments()), call);
            } catch (OutOfMemoryError full) {
                throw Heap.refusal(full);
            }
        };
        Callable<Integer> handler = () -> (errorsAsJson ? call.reportingErrors(work) : work.call()).code();
        CommandSpec spec = parser.spec(handler);
        spec.usageMessage().footer(lines(footer));
        return new CommandLine(spec);
    }

    /** A blank line, and those of the footer; nothing, if it is empty. */
    private static String[] lines(String footer) {
        return ("\n" + footer).split("\n", 0);
    }
}
