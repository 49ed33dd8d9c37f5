package org.pencilmark.cli;

import java.util.List;
import java.util.concurrent.ExecutionException;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.EngineSettings;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Option;
import org.pencilmark.app.ReaderSettings;
import org.pencilmark.app.Report;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.PencilmarkException;

/** One call of a subcommand: its arguments, and the terminal that it prints to. */
record Invocation(Arguments arguments, Terminal terminal) {
    static final Option<Boolean> JSON =
            Option.flag("json", "Print one JSON object a line.").at(10);
    static final Option<Boolean> ONE_JSON = JSON.withHelp("Print one JSON object.");
    static final Option<Integer> THREADS = Option.integer(
                    "threads", 1, 1024, "Default: all cores. The output does not depend on it.")
            .orElse(Runtime.getRuntime().availableProcessors())
            .at(31);

    /** Work that may meet a mistake in a rule file. */
    interface Work {
        Exit run() throws InterruptedException, ExecutionException;
    }

    boolean json() {
        return arguments.get(JSON);
    }

    EngineSettings settings() {
        return EngineSettings.from(arguments);
    }

    /** The puzzles that the {@code INPUT} arguments name. */
    Inputs inputs() {
        return inputs(arguments.get(ReaderSettings.INPUT));
    }

    Inputs inputs(List<String> names) {
        return new Inputs(names, ReaderSettings.from(arguments).reader(), terminal.in());
    }

    /** Reports a mistake that the work meets, under {@code --json} with its diagnostics, so that the command can go on. */
    Exit diagnosing(Work work) throws InterruptedException, ExecutionException {
        try {
            return work.run();
        } catch (PencilmarkException e) {
            terminal.print(json() ? ResultJson.invalid(e).line() : "");
            terminal.warn(Report.explain(e));
            return Exit.WRONG_INPUT;
        }
    }
}
