package org.pencilmark.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.pencilmark.cli.RemoteCall.Row;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import scala.Tuple2;

/** The folder of results. It is there whole or not at all, and a task that ran twice is in it once. */
final class Output {
    private static final String VERDICT = "source string, kind string, status string, error string, ";

    /** The typed columns of each command. The column {@code json} follows them, and has every field. */
    private static final Map<String, String> COLUMNS = Map.of(
            "solve", VERDICT + "solution array<int>, finishedBy string, guesses bigint, rating double, hardest string",
            "rate", VERDICT + "rating double, hardest string, grade string",
            "count", VERDICT + "count bigint, exact boolean",
            "generate", "kind string, puzzle string, givens int, status string, error string",
            "rules check",
                    "technique string, source string, status string, error string, positions bigint, fired bigint, counterexample string");

    private final SparkSession spark;
    private final JobOptions options;
    private final Path folder;
    private final FileSystem system;

    /** Fails before any work is done if the folder exists. */
    Output(SparkSession spark, JobOptions options) throws IOException {
        this.spark = spark;
        this.options = options;
        folder = new Path(options.output);
        system = folder.getFileSystem(spark.sparkContext().hadoopConfiguration());
        if (system.exists(folder)) {
            throw new PencilmarkException(Words.printable(options.output) + ": this exists already; name a new folder");
        }
    }

    Tally write(JavaRDD<Row> rows, String verb) throws IOException {
        CollectionAccumulator<Tuple2<Integer, Tally>> tallies =
                spark.sparkContext().collectionAccumulator();
        JavaRDD<String> lines = rows.mapPartitions(part -> {
            Tally tally = new Tally();
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener)
                    task -> tallies.add(new Tuple2<>(task.partitionId(), tally)));
            return Job.stream(part)
                    .map(row -> {
                        tally.add(row);
                        return row.json();
                    })
                    .iterator();
        });
        boolean whole = false;
        try {
            save(lines, verb);
            whole = true;
        } finally {
            if (!whole) {
                system.delete(folder, true);
            }
        }
        Map<Integer, Tally> byPartition = new HashMap<>();
        tallies.value().forEach(part -> byPartition.put(part._1(), part._2()));
        Tally total = new Tally();
        byPartition.values().forEach(total::add);
        return total;
    }

    private void save(JavaRDD<String> lines, String verb) {
        if (options.format.equals("json")) {
            lines.saveAsTextFile(options.output);
            return;
        }
        StructType columns = StructType.fromDDL(Objects.requireNonNull(COLUMNS.get(verb)));
        spark.createDataset(lines.rdd(), Encoders.STRING())
                .select(
                        from_json(col("value"), columns).as("fields"),
                        col("value").as("json"))
                .select("fields.*", "json")
                .write()
                .parquet(options.output);
    }
}
