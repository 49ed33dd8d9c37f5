package org.pencilmark.spark;

import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import org.pencilmark.app.Report;
import org.pencilmark.cli.ArgumentParser;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.solve.PrologBridge;

/** What {@code spark-submit} starts. */
public final class Main {
    private static final int WRONG_CALL = 2;
    private static final String PROGRAM = "pencilmark-spark.jar";
    private static final String USAGE = """
            Usage: spark-submit [SPARK OPTIONS] pencilmark-spark.jar COMMAND --output FOLDER [OPTIONS] [INPUT...]
            The commands are solve, rate, count, generate and rules check. Each has --help.
            """;

    private Main() {}

    public static void main(String[] args) {
        int status = run(List.of(args), () -> SparkSession.builder().getOrCreate(), System.out, System.err);
        SparkSession.getDefaultSession().foreach(session -> {
            session.stop();
            return session;
        });
        // A cluster manager may take any call of exit for a failure.
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Returns the exit status. Spark is not started for a call that is wrong. */
    static int run(List<String> arguments, Supplier<SparkSession> spark, PrintStream out, PrintStream err) {
        if (arguments.isEmpty() || arguments.get(0).matches("-h|--help")) {
            (arguments.isEmpty() ? err : out).print(USAGE);
            return arguments.isEmpty() ? WRONG_CALL : 0;
        }
        try {
            return submit(arguments, spark, out, err);
        } catch (Exception e) {
            err.println(explain(e));
            return WRONG_CALL;
        }
    }

    private static int submit(List<String> words, Supplier<SparkSession> spark, PrintStream out, PrintStream err)
            throws IOException {
        int nameLength = Math.min(words.size(), words.get(0).equals("rules") ? 2 : 1);
        String name = String.join(" ", words.subList(0, nameLength));
        JobCommand command = ArgumentParser.choose(PROGRAM, name, JobCommand.BY_NAME);
        ArgumentParser parser = new ArgumentParser(command.command().with(JobOptions.ALL));
        Optional<String> help = parser.parse(PROGRAM + " " + name, words.subList(nameLength, words.size()));
        if (help.isPresent()) {
            out.print(help.get());
            return 0;
        }
        JobOptions options = JobOptions.from(parser.arguments());
        Job job = command.job().apply(parser.arguments());
        job.notes().forEach(err::println);
        SparkCluster cluster = new SparkCluster(spark.get(), options);
        OutputFolder output = new OutputFolder(cluster);
        OutputFolder.Written written = output.write(job.rows(cluster, out), command.columns());
        out.println(written.summary() + ", in " + options.output());
        return written.failed().total() > 0 ? 1 : 0;
    }

    /** Spark wraps what a task throws, and throws checked exceptions that it does not declare. */
    private static String explain(Exception thrown) {
        Throwable root = thrown;
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (PrologBridge.TUPROLOG_MISSING.equals(cause.getMessage())) {
                return "the prolog engine needs tuProlog, which is not in this jar; give spark-submit --jars 2p-core-4.1.1.jar";
            }
            if (cause instanceof PencilmarkException) {
                return Report.explain(cause);
            }
            root = cause;
        }
        return System.getenv("PENCILMARK_DEBUG") != null
                ? Report.explain(thrown)
                : "the job failed: "
                        + Objects.toString(root.getMessage(), root.toString())
                                .lines()
                                .findFirst()
                                .orElse("") + "; Spark's log has the details";
    }
}
