package org.pencilmark.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.pencilmark.app.Command;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * A command as {@code pencilmark} offers it.
 *
 * @param command with the options added that only a terminal has, such as {@code --json}
 * @param footer the end of its help
 */
record Subcommand(Command<?> command, String footer, Action action) {
    /** Carries out a call, and returns its exit status. */
    interface Action {
        int run(Invocation call) throws IOException, InterruptedException, ExecutionException;
    }

    CommandLine bind(Terminal terminal) {
        ArgumentParser parser = new ArgumentParser(command);
        Callable<Integer> handler = () -> action.run(new Invocation(parser.arguments(), terminal));
        CommandSpec spec = parser.spec(handler);
        if (!footer.isEmpty()) {
            spec.usageMessage().footer(("\n" + footer).lines().toArray(String[]::new));
        }
        return new CommandLine(spec);
    }
}
