package org.pencilmark.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.pencilmark.Prolog;
import org.pencilmark.app.Exit;
import org.pencilmark.app.PrologRequest;

/** {@code pencilmark prolog}. */
final class PrologCommand {
    /** Only terms that nest on their left, such as a long sum, need a deep stack. It costs nothing until it is used. */
    private static final long STACK_BYTES = 128L << 20;

    private final Terminal terminal;
    private boolean lineBegun;

    private PrologCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    static Subcommand<?> subcommand() {
        return new Subcommand<>(PrologRequest.COMMAND, """
                Exit status with -g: 0 true, 1 false or out of time, 2 an error.

                Example:
                  pencilmark prolog rules/models/queens.pl -g 'model(queens(8), Qs), label(Qs), print(Qs), nl'
                """, PrologCommand::runOnDeepStack);
    }

    private static Exit runOnDeepStack(PrologRequest request, Invocation call) throws InterruptedException {
        FutureTask<Exit> work = new FutureTask<>(() -> new PrologCommand(call.terminal()).run(request, call));
        new Thread(null, work, "prolog", STACK_BYTES).start();
        try {
            return work.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e.getCause());
        }
    }

    private Exit run(PrologRequest request, Invocation call) throws IOException {
        Prolog prolog = call.load()
                .prolog(this::print, terminal::printError)
                .allowFiles()
                .input(new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8)));
        try {
            Exit exit = request.run(prolog, terminal::warn);
            if (!request.goals().isEmpty()) {
                return exit;
            }
            new PrologTopLevel(prolog, terminal, this::endLine).run();
            return Exit.ANSWERED;
        } catch (Prolog.Halted halted) {
            return new Exit(halted.status());
        } catch (Prolog.TimedOut e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return Exit.UNANSWERED;
        } finally {
            prolog.closeFiles();
        }
    }

    private void print(String text) {
        terminal.print(text);
        lineBegun = text.isEmpty() ? lineBegun : !text.endsWith("\n");
        // An empty text comes from flush_output.
        if (text.isEmpty() || terminal.stderrIsTerminal()) {
            terminal.flush();
        }
    }

    private void endLine() {
        print(lineBegun ? "\n" : "");
    }
}
