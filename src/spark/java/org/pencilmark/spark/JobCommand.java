package org.pencilmark.spark;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Command;
import org.pencilmark.app.CountRequest;
import org.pencilmark.app.GenerateRequest;
import org.pencilmark.app.PuzzleRequest;
import org.pencilmark.app.RateRequest;
import org.pencilmark.app.RulesCheckRequest;
import org.pencilmark.app.SolveRequest;

/**
 * A command as the job offers it.
 *
 * @param columns the typed columns of its Parquet output; the column {@code json} follows them, and has every field
 * @param job checks a call's arguments and loads its rules, without Spark
 */
record JobCommand(Command<?> command, String columns, Function<Arguments, Job> job) {
    private static final String STATUS = "source string, kind string, status string, error string, ";

    static final Map<String, JobCommand> BY_NAME = new TreeMap<>(Map.of(
            "solve",
                    forPuzzles(
                            SolveRequest.COMMAND,
                            "solution array<int>, finishedBy string, guesses bigint, rating double, hardest string"),
            "rate", forPuzzles(RateRequest.COMMAND, "rating double, hardest string, grade string"),
            "count", forPuzzles(CountRequest.COMMAND, "count bigint, exact boolean"),
            "generate",
                    new JobCommand(
                            GenerateRequest.COMMAND,
                            "kind string, puzzle string, givens int, status string, error string",
                            GenerateJob::from),
            "rules check",
                    new JobCommand(
                            RulesCheckRequest.COMMAND,
                            "technique string, source string, status string, error string, positions bigint, fired bigint, counterexample string",
                            CheckJob::from)));

    private static <A> JobCommand forPuzzles(Command<? extends PuzzleRequest<A>> command, String columns) {
        return new JobCommand(
                command, STATUS + columns, arguments -> PuzzleJob.from(command.read(arguments), arguments));
    }
}
