package org.pencilmark.spark;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cli.RemoteCall;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Option;

/** The options that the job has beyond the command line's. */
final class JobOptions {
    /** Beyond this, the names of the output's parts would no longer sort in order. */
    static final int MOST_PARTITIONS = 100_000;

    @Option(
            names = "--output",
            required = true,
            paramLabel = "FOLDER",
            order = 0,
            description = "A new folder for the results, on any file system that Spark can write to.")
    String output = "";

    @Option(
            names = "--as",
            paramLabel = "FORMAT",
            order = 0,
            description = "json (default), for JSON Lines, or parquet.")
    String format = "json";

    @Option(
            names = "--column",
            paramLabel = "NAME",
            order = 50,
            description = "The column of a Parquet input that holds the puzzles. Default: puzzle.")
    String column = "puzzle";

    @Option(
            names = "--id",
            paramLabel = "NAME",
            order = 51,
            description = "The column of a Parquet input that gives each result's source. Default: the file and row.")
    @Nullable
    String id;

    @Option(
            names = "--partitions",
            paramLabel = "N",
            order = 52,
            description = "The number of tasks, and of output files. Default: by the size of the work.")
    @Nullable
    Integer partitions;

    /** Fills these options in, and returns the rest of the call. */
    RemoteCall read(List<String> arguments) {
        return new RemoteCall("pencilmark-spark.jar", this, arguments);
    }

    void check() {
        if (!format.matches("json|parquet")) {
            throw new PencilmarkException("--as takes json or parquet, not " + Words.quote(format));
        }
        if (partitions != null && (partitions < 1 || partitions > MOST_PARTITIONS)) {
            throw new PencilmarkException("--partitions takes 1 to " + MOST_PARTITIONS + ", not " + partitions);
        }
    }

    /** Unless they are chosen: at least so many, and enough that none has more than so many items. None is empty. */
    int partitions(long items, int least, int mostItems) {
        long wanted = partitions != null ? partitions : Math.max(least, (items - 1) / mostItems + 1);
        return (int) Math.min(Math.min(wanted, items), MOST_PARTITIONS);
    }
}
