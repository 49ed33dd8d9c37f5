package org.pencilmark.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.spark.api.java.JavaRDD;
import org.pencilmark.app.ReaderSettings;
import org.pencilmark.puzzle.Entry;

/**
 * The puzzles of a job: one in each line of a text file, or in each row of a table.
 *
 * @param inputs files, folders and patterns
 */
record PuzzleInput(List<String> inputs, ReaderSettings settings) implements Serializable {
    /** In input order. A blank line is skipped, but a table's row is always answered. */
    JavaRDD<Entry> entries(SparkCluster cluster, int leastTasks, int mostPerTask) throws IOException {
        InputFiles files = new InputFiles(inputs, cluster.context().hadoopConfiguration());
        InputRows rows = new InputRows(cluster.spark(), files, cluster.options());
        boolean table = files.areParquet();
        return rows.inOrder(cluster.options().partitions(rows.count(), leastTasks, mostPerTask))
                .flatMap(row -> read(row._1(), row._2())
                        .or(() -> Optional.<Entry>of(
                                        new Entry.Invalid(row._1(), row._1() + ": the row holds no puzzle"))
                                .filter(blank -> table))
                        .stream()
                        .iterator());
    }

    /** The puzzle in one line or one field; nothing for a blank or a comment. */
    private Optional<Entry> read(String source, String text) {
        List<Entry> entries = settings.reader().read(text, source).limit(2).toList();
        if (entries.size() > 1) {
            return Optional.of(
                    new Entry.Invalid(source, source + ": there are several puzzles here; give each its own row"));
        }
        if (entries.get(0) instanceof Entry.Valid valid) {
            return Optional.of(new Entry.Valid(source, valid.puzzle(), valid.warnings()));
        }
        // The reader appends a line number to the source, unless the text holds nothing. The source has its own
        // already.
        Entry.Invalid invalid = (Entry.Invalid) entries.get(0);
        if (invalid.source().equals(source)) {
            return Optional.empty();
        }
        String reason = invalid.error().substring(source.length()).replaceFirst("^:\\d+", "");
        return Optional.of(new Entry.Invalid(source, source + reason, invalid.kind()));
    }
}
