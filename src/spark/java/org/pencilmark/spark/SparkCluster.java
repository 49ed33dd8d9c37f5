package org.pencilmark.spark;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** The driver's Spark session, with the options that say how to use it. No task may hold it, since it cannot be sent. */
record SparkCluster(SparkSession spark, JobOptions options) {
    static final int PUZZLES_PER_TASK = 10_000;

    private static final int TASKS_PER_CORE = 4;

    /** The stream is lazy as long as only {@code map}, {@code filter} and {@code iterator} follow. */
    static <T> Stream<T> stream(Iterator<T> items) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
    }

    JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark.sparkContext());
    }

    /** Enough to keep every core busy. */
    int leastTasks() {
        return TASKS_PER_CORE * context().defaultParallelism();
    }

    /** The numbers from 0, each in a task of its own. */
    JavaRDD<Integer> numbers(int tasks) {
        return context().parallelize(IntStream.range(0, tasks).boxed().toList(), tasks);
    }
}
