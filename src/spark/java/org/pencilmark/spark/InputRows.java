package org.pencilmark.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.Serializable;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import scala.Tuple2;

/**
 * The lines of text files, or a column of Parquet files, each with its source. Spark reads a file in blocks that know
 * nothing of each other, so a first pass counts the rows of each block.
 */
final class InputRows {
    private static final int TEXT = 0;
    private static final int ID = 1;
    private static final int FILE = 2;
    private static final int BLOCK = 3;

    private final JavaRDD<Row> rows;
    private final Map<Tuple2<String, Long>, Start> starts = new HashMap<>();
    private long count;

    /** Where a block begins: after so many rows of its file, and so many of all the input. */
    private record Start(String label, long inFile, long inAll) implements Serializable {}

    InputRows(SparkSession spark, InputFiles files, JobOptions options) {
        if (options.id() != null && !files.areParquet()) {
            throw new PencilmarkException("--id names a column of a Parquet file, and this input is text");
        }
        Dataset<Row> table = files.areParquet()
                ? spark.read().parquet(files.patterns())
                : spark.read().text(files.patterns());
        String text = files.areParquet() ? options.column() : "value";
        Column puzzles = column(table, "--column", text);
        if (!table.schema().apply(text).dataType().equals(DataTypes.StringType)) {
            throw new PencilmarkException(
                    "the column " + Words.quote(text) + " does not hold text; name another with --column");
        }
        rows = table.select(
                        puzzles,
                        (options.id() == null ? lit(null) : column(table, "--id", options.id())).cast("string"),
                        col("_metadata.file_path"),
                        col("_metadata.file_block_start"))
                .javaRDD();
        Map<Path, SortedMap<Long, Tuple2<String, Long>>> blocks = new HashMap<>();
        rows.map(InputRows::block)
                .countByValue()
                .forEach((block, size) -> blocks.computeIfAbsent(
                                new Path(URI.create(block._1())), file -> new TreeMap<>())
                        .put(block._2(), new Tuple2<>(block._1(), size)));
        files.labels().forEach((file, label) -> {
            long before = count;
            blocks.getOrDefault(file, new TreeMap<>()).forEach((offset, block) -> {
                starts.put(new Tuple2<>(block._1(), offset), new Start(label, count - before, count));
                count += block._2();
            });
        });
        if (count == 0) {
            throw new PencilmarkException("the input holds no puzzle");
        }
    }

    long count() {
        return count;
    }

    /**
     * Pairs of a source and a text, in input order and in partitions of equal size. A task that is run again gets the same
     * ones, whichever way the files are split.
     */
    JavaRDD<Tuple2<String, String>> inOrder(int partitions) {
        Map<Tuple2<String, Long>, Start> known = starts;
        return rows.mapPartitionsToPair(part -> {
                    Map<Tuple2<String, Long>, Long> seen = new HashMap<>();
                    return SparkCluster.stream(part)
                            .map(row -> {
                                Start start = Objects.requireNonNull(known.get(block(row)));
                                long number = seen.merge(block(row), 1L, Long::sum);
                                String source = row.isNullAt(ID)
                                        ? start.label + ":" + (start.inFile + number)
                                        : row.getString(ID);
                                return new Tuple2<>(
                                        start.inAll + number - 1,
                                        new Tuple2<>(source, Objects.toString(row.get(TEXT), "")));
                            })
                            .iterator();
                })
                .repartitionAndSortWithinPartitions(new Evenly(count, partitions))
                .values();
    }

    private static Tuple2<String, Long> block(Row row) {
        return new Tuple2<>(row.getString(FILE), row.getLong(BLOCK));
    }

    private static Column column(Dataset<Row> table, String option, String name) {
        List<String> known = List.of(table.columns());
        if (!known.contains(name)) {
            throw new PencilmarkException(
                    "the input has no column " + Words.quote(name) + "; give " + option + " one of " + Words.or(known));
        }
        return col("`" + name.replace("`", "``") + "`");
    }

    /** Cuts the numbers below a count into consecutive ranges of equal size. */
    private static final class Evenly extends Partitioner {
        private static final long serialVersionUID = 1L;

        private final long count;
        private final int partitions;

        Evenly(long count, int partitions) {
            this.count = count;
            this.partitions = partitions;
        }

        @Override
        public int numPartitions() {
            return partitions;
        }

        @Override
        public int getPartition(Object number) {
            return (int) ((Long) number * partitions / count);
        }
    }
}
