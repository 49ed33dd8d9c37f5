package org.pencilmark.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.pencilmark.app.Command;
import org.pencilmark.app.Exit;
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
        Exit run(R request, Invocation call) throws IOException, InterruptedException, ExecutionException;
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

    /** Under {@code --json} it then prints JSON for a mistake too, be it in a rule file or in the call. */
    CommandLine bindDiagnosing(Terminal terminal) {
        return bind(terminal, true);
    }

    private CommandLine bind(Terminal terminal, boolean diagnosing) {
        ArgumentParser parser = new ArgumentParser(command);
        Invocation call = new Invocation(parser.arguments(), terminal);
        Invocation.Work work = () -> action.run(command.read(call.arguments()), call);
        Callable<Integer> handler = () -> (diagnosing ? call.diagnosing(work) : work.run()).code();
        CommandSpec spec = parser.spec(handler);
        spec.usageMessage().footer(lines(footer));
        return new CommandLine(spec);
    }

    /** A blank line, and those of the footer; nothing, if it is empty. */
    private static String[] lines(String footer) {
        return ("\n" + footer).split("\n", 0);
    }
}
