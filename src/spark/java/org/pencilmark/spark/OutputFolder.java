package org.pencilmark.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;

import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.pencilmark.app.OutcomeCounts;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import scala.Tuple2;

/**
 * The folder of results. It is there whole or not at all, and a task that ran twice is in it once. The results are saved
 * in a draft folder that is this job's alone and then moved, so a failure deletes nothing that another job made.
 */
final class OutputFolder {
    private final SparkSession spark;
    private final JobOptions options;
    private final Path folder;
    private final FileSystem system;

    /** The outcomes of all rows, and of those that failed. */
    record Written(OutcomeCounts all, OutcomeCounts failed) implements Serializable {
        Written() {
            this(new OutcomeCounts(), new OutcomeCounts());
        }

        /** Returns the row's line. */
        String count(ResultRow row) {
            all.add(row.outcome());
            if (row.failed()) {
                failed.add(row.outcome());
            }
            return row.json();
        }

        String summary() {
            return all.summary("row") + (failed.total() > 0 ? " (" + failed.total() + " with a fault)" : "");
        }
    }

    /** Fails before any work is done if the folder exists. */
    OutputFolder(SparkCluster cluster) throws IOException {
        spark = cluster.spark();
        options = cluster.options();
        Path named = new Path(options.output());
        system = named.getFileSystem(spark.sparkContext().hadoopConfiguration());
        folder = system.makeQualified(named);
        if (system.exists(folder)) {
            throw new PencilmarkException(
                    Words.printable(options.output()) + ": this exists already; name a new folder");
        }
    }

    Written write(JavaRDD<ResultRow> rows, String columns) throws IOException {
        CollectionAccumulator<Tuple2<Integer, Written>> parts =
                spark.sparkContext().collectionAccumulator();
        JavaRDD<String> lines = rows.mapPartitions(part -> {
            Written written = new Written();
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener)
                    task -> parts.add(new Tuple2<>(task.partitionId(), written)));
            return SparkCluster.stream(part).map(written::count).iterator();
        });
        String unique = folder.getName() + "-" + UUID.randomUUID();
        // Hadoop's readers pass over a name that starts with an underscore.
        Path draft = new Path(folder.getParent(), "_" + unique);
        try {
            system.mkdirs(draft);
            // For a signal, after which the JVM does not wait for this thread.
            system.deleteOnExit(draft);
            Path saved = new Path(draft, unique);
            save(lines, columns, saved.toString());
            publish(saved);
        } finally {
            system.delete(draft, true);
        }
        // A task that ran twice has reported twice, and counts once.
        Map<Integer, Written> byPartition = new HashMap<>();
        parts.value().forEach(part -> byPartition.put(part._1(), part._2()));
        Written total = new Written();
        for (Written part : byPartition.values()) {
            total.all.addAll(part.all);
            total.failed.addAll(part.failed);
        }
        return total;
    }

    /** Gives the results the folder's name. If that has been taken meanwhile, they keep their own, beside it. */
    private void publish(Path saved) throws IOException {
        // Hadoop moves a folder into one that exists, as this one may by the time of the move.
        Path nested = new Path(folder, saved.getName());
        boolean moved = !system.exists(folder) && system.rename(saved, folder);
        if (moved && !system.exists(nested)) {
            return;
        }
        Path beside = new Path(folder.getParent(), saved.getName());
        if (!system.rename(moved ? nested : saved, beside)) {
            throw new IOException("the results could not be moved to " + options.output());
        }
        throw new PencilmarkException(Words.printable(
                options.output() + ": something else made this while the job ran; the results are in " + beside));
    }

    private void save(JavaRDD<String> lines, String columns, String path) {
        if (!options.parquet()) {
            lines.saveAsTextFile(path);
            return;
        }

        spark.createDataset(lines.rdd(), Encoders.STRING())
                .select(
                        from_json(col("value"), StructType.fromDDL(columns)).as("fields"),
                        col("value").as("json"))
                .select("fields.*", "json")
                .write()
                .parquet(path);
    }
}
