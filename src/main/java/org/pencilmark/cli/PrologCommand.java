package org.pencilmark.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Prolog;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark prolog}. */
@Command(
        description = "Run Prolog programs that use CLP(FD), or open a top level.",
        footer = {
            "",
            "Exit status with -g: 0 true, 1 false or out of time, 2 an error.",
            "",
            "Example:",
            "  pencilmark prolog rules/models/queens.pl -g 'model(queens(8), Qs), label(Qs), print(Qs), nl'"
        })
final class PrologCommand extends Subcommand {
    /** Only terms that nest on their left, such as a long sum, need a deep stack. It costs nothing until it is used. */
    private static final long STACK_BYTES = 128L << 20;

    private boolean lineBegun;

    @Parameters(paramLabel = "FILE", description = "The programs to consult.")
    List<Path> files = List.of();

    @Option(
            names = {"-g", "--goal"},
            paramLabel = "GOAL",
            order = 1,
            description = "Run this goal once, and exit. Repeatable.")
    List<String> goals = new ArrayList<>();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 30,
            description = "The time allowed for each file, goal or answer. Default: no limit.")
    @Nullable
    Double timeout;

    @Option(names = "--seed", paramLabel = "N", order = 32, description = "For the random numbers. Default: 0.")
    long seed;

    PrologCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws InterruptedException {
        FutureTask<Integer> work = new FutureTask<>(this::run);
        new Thread(null, work, "prolog", STACK_BYTES).start();
        try {
            return work.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e.getCause());
        }
    }

    private int run() throws IOException {
        Prolog prolog =
                Usage.timed(rules.builder(), timeout).seed(seed).build().prolog(this::print, terminal::printError);
        try {
            boolean loaded = consultAll(prolog);
            if (goals.isEmpty()) {
                new PrologTopLevel(prolog, terminal, this::endLine).run();
                return Exit.ANSWERED.code();
            }
            return (loaded ? runGoals(prolog) : Exit.WRONG_INPUT).code();
        } catch (Prolog.Halted halted) {
            return halted.status();
        } catch (Prolog.TimedOut e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return Exit.UNANSWERED.code();
        }
    }

    private boolean consultAll(Prolog prolog) {
        boolean loaded = true;
        for (Path file : files) {
            try {
                prolog.consult(file);
            } catch (PencilmarkException e) {
                terminal.warn(Report.explain(e));
                loaded = false;
            }
        }
        return loaded;
    }

    private Exit runGoals(Prolog prolog) {
        for (String goal : goals) {
            if (!prolog.run(goal)) {
                terminal.warn("the goal " + Words.quote(goal) + " failed");
                return Exit.UNANSWERED;
            }
        }
        return Exit.ANSWERED;
    }

    private void print(String text) {
        terminal.print(text);
        lineBegun = text.isEmpty() ? lineBegun : !text.endsWith("\n");
        // An empty text comes from flush_output.
        if (text.isEmpty() || terminal.isWatched()) {
            terminal.flush();
        }
    }

    private void endLine() {
        print(lineBegun ? "\n" : "");
    }
}
