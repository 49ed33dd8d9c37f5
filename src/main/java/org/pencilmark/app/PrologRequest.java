package org.pencilmark.app;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.pencilmark.Prolog;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** {@code prolog}. Its answer is what the program prints. */
public record PrologRequest(List<Path> files, List<String> goals) {
    private static final Option<List<Path>> FILES =
            Option.paths("files", "FILE").withHelp("The programs to consult.").asPositional();
    private static final Option<List<String>> GOALS =
            Option.texts("goal", "GOAL").withHelp("Run this goal once, and exit. Repeatable.");

    public static final Command<PrologRequest> COMMAND = Command.withRules(
            "Run Prolog programs that use CLP(FD), or open a top level.",
            arguments -> new PrologRequest(arguments.get(FILES), arguments.get(GOALS)),
            FILES,
            GOALS,
            EngineSettings.TIMEOUT.withHelp("The time allowed for each file, goal or answer. Default: no limit."),
            EngineSettings.SEED.withHelp("For the random numbers. Default: 0."));

    /** Consults every file. If none has an error, runs the goals up to the first that fails. */
    public Exit run(Prolog prolog, Consumer<String> warn) {
        boolean loaded = true;
        for (Path file : files) {
            try {
                prolog.consult(file);
            } catch (PencilmarkException e) {
                warn.accept(Report.explain(e));
                loaded = false;
            }
        }
        if (!loaded) {
            return Exit.WRONG_INPUT;
        }
        for (String goal : goals) {
            if (!prolog.run(goal)) {
                warn.accept("the goal " + Words.quote(goal) + " failed");
                return Exit.UNANSWERED;
            }
        }
        return Exit.ANSWERED;
    }
}
