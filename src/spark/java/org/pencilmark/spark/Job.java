package org.pencilmark.spark;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.pencilmark.author.Checker;
import org.pencilmark.cli.RemoteCall;
import org.pencilmark.cli.RemoteCall.Row;
import org.pencilmark.cli.RemoteWork;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import scala.Tuple2;

/** Cuts one call's work into tasks. A task's rows depend on its number alone, so a lost one can be run again. */
final class Job {
    private static final int TASKS_PER_CORE = 4;
    private static final int PUZZLES_PER_TASK = 10_000;

    /** Of a check. They do not depend on the cluster, since the verdict depends on them. */
    private static final int PUZZLES_PER_SHARE = 1000;

    private static final int POSITIONS_PER_SHARE = (int) Checker.POSITIONS;

    private final SparkSession spark;
    private final JavaSparkContext context;
    private final RemoteCall call;
    private final JobOptions options;
    private final Shipment shipment;

    Job(SparkSession spark, RemoteCall call, JobOptions options, Shipment shipment) {
        this.spark = spark;
        this.call = call;
        this.options = options;
        this.shipment = shipment;
        context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    }

    Tally run(PrintStream out) throws IOException {
        Output output = new Output(spark, options);
        RemoteWork work = shipment.work();
        if (work instanceof RemoteWork.Generating generating) {
            out.println("The seed is " + generating.seed() + ".");
            return output.write(generate(generating, shipment), call.verb());
        }
        return output.write(
                work instanceof RemoteWork.Checking checking ? check(checking, shipment) : answer(shipment),
                call.verb());
    }

    /** Lazily, as long as only {@code map}, {@code filter} and {@code iterator} follow. */
    static <T> Stream<T> stream(Iterator<T> items) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
    }

    // A task must not hold this object, which cannot be sent; so each method is given the shipment that its tasks use.

    private JavaRDD<Row> answer(Shipment sent) throws IOException {
        return entries(sent, TASKS_PER_CORE * context.defaultParallelism(), PUZZLES_PER_TASK)
                .map(entry -> ((RemoteWork.Answering) sent.work()).answer(entry));
    }

    /** A blank line is nothing, but a table's row is always answered. */
    private JavaRDD<Entry> entries(Shipment sent, int leastTasks, int mostPerTask) throws IOException {
        InputFiles files = new InputFiles(call.inputs(), context.hadoopConfiguration());
        InputRows rows = new InputRows(spark, files, options);
        boolean table = files.areParquet();
        return rows.inOrder(options.partitions(rows.count(), leastTasks, mostPerTask))
                .flatMap(row -> sent
                        .work()
                        .read(row._1(), row._2())
                        .or(() -> Optional.<Entry>of(
                                        new Entry.Invalid(row._1(), row._1() + ": the row holds no puzzle"))
                                .filter(blank -> table))
                        .stream()
                        .iterator());
    }

    private JavaRDD<Row> generate(RemoteWork.Generating work, Shipment sent) {
        // An order that cannot be met would cost every task its most tries, for each of its puzzles.
        work.tryFirst();
        long count = work.count();
        int tasks = options.partitions(count, TASKS_PER_CORE * context.defaultParallelism(), PUZZLES_PER_TASK);
        return numbers(tasks)
                .flatMap(task -> {
                    long first = count * task / tasks;
                    return ((RemoteWork.Generating) sent.work())
                            .seeds()
                            .skip(first)
                            .limit(count * (task + 1) / tasks - first)
                            .boxed()
                            .iterator();
                })
                .map(seed -> ((RemoteWork.Generating) sent.work()).generate(seed));
    }

    private JavaRDD<Row> check(RemoteWork.Checking work, Shipment sent) throws IOException {
        int subjects = work.subjects();
        if (call.inputs().isEmpty()) {
            int shares = options.partitions(work.positions(), 1, POSITIONS_PER_SHARE);
            return merged(numbers(subjects * shares)
                    .map(task -> new Tuple2<>(
                            task / shares,
                            ((RemoteWork.Checking) sent.work())
                                    .check(task / shares, task % shares, shares, List.of()))));
        }
        JavaRDD<Entry> entries = entries(sent, 1, PUZZLES_PER_SHARE);
        int shares = entries.getNumPartitions();
        JavaRDD<Tuple2<Integer, String>> verdicts = entries.mapPartitionsWithIndex(
                (share, part) -> {
                    List<Puzzle> puzzles = stream(part)
                            .filter(Entry.Valid.class::isInstance)
                            .map(entry -> ((Entry.Valid) entry).puzzle())
                            .toList();
                    return IntStream.range(0, puzzles.isEmpty() ? 0 : subjects)
                            .mapToObj(subject -> new Tuple2<>(
                                    subject,
                                    ((RemoteWork.Checking) sent.work()).check(subject, share, shares, puzzles)))
                            .iterator();
                },
                false);
        return merged(verdicts)
                .union(entries.filter(Entry.Invalid.class::isInstance)
                        .map(entry -> RemoteWork.invalid((Entry.Invalid) entry))
                        .coalesce(1));
    }

    /** One row for each subject, from the verdicts of its shares in their order. */
    private JavaRDD<Row> merged(JavaRDD<Tuple2<Integer, String>> verdicts) {
        Map<Integer, List<String>> bySubject = new TreeMap<>();
        verdicts.collect()
                .forEach(verdict -> bySubject
                        .computeIfAbsent(verdict._1(), subject -> new ArrayList<>())
                        .add(verdict._2()));
        if (bySubject.isEmpty()) {
            throw new PencilmarkException("--puzzles gave no puzzle to start from");
        }
        return context.parallelize(new ArrayList<>(bySubject.values()), 1).map(Verdicts::merge);
    }

    private JavaRDD<Integer> numbers(int tasks) {
        return context.parallelize(IntStream.range(0, tasks).boxed().toList(), tasks);
    }
}
