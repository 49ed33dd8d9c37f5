package org.pencilmark.spark;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Option;

/**
 * The options that the job has beyond the command's.
 *
 * @param column the column of a Parquet input that holds the puzzles
 * @param id the column that gives each result's source, if any
 */
record JobOptions(
        String output,
        boolean parquet,
        String column,
        @Nullable String id,
        @Nullable Integer partitions) {
    /** Beyond this, the names of the output's parts would no longer sort in order. */
    private static final int MOST_PARTITIONS = 100_000;

    private static final Option<String> OUTPUT = Option.text("output", "FOLDER")
            .withHelp(0, "A new folder for the results, on any file system that Spark can write to.")
            .asRequired();
    private static final Option<String> AS =
            Option.text("as", "FORMAT").withHelp(0, "json (default), for JSON Lines, or parquet.");
    private static final Option<String> COLUMN = Option.text("column", "NAME")
            .withHelp(50, "The column of a Parquet input that holds the puzzles. Default: puzzle.");
    private static final Option<String> ID = Option.text("id", "NAME")
            .withHelp(51, "The column of a Parquet input that gives each result's source. Default: the file and row.");
    private static final Option<Integer> PARTITIONS = Option.integer("partitions", 1, MOST_PARTITIONS)
            .withHelp(52, "The number of tasks, and of output files. Default: by the size of the work.");

    static final List<Option<?>> ALL = List.of(OUTPUT, AS, COLUMN, ID, PARTITIONS);

    static JobOptions from(Arguments arguments) {
        String format = arguments.find(AS).orElse("json");
        if (!format.matches("json|parquet")) {
            throw arguments.wrong(AS.name(), "json or parquet", format);
        }
        return new JobOptions(
                arguments.get(OUTPUT),
                format.equals("parquet"),
                arguments.find(COLUMN).orElse("puzzle"),
                arguments.find(ID).orElse(null),
                arguments.find(PARTITIONS).orElse(null));
    }

    /** The number that the user chose; or else at least {@code least}, with at most {@code mostItems} each. None is empty. */
    int partitions(long items, int least, int mostItems) {
        long wanted = partitions != null ? partitions : Math.max(least, (items - 1) / mostItems + 1);
        return (int) Math.min(Math.min(wanted, items), MOST_PARTITIONS);
    }
}
