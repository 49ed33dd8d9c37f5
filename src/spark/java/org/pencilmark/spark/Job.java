package org.pencilmark.spark;

import java.io.IOException;
import java.io.PrintStream;
import java.io.Serializable;
import org.apache.spark.api.java.JavaRDD;

/**
 * One call's work, which it cuts into tasks. It holds the typed request, and travels to the executors with each task. A
 * task's rows depend on its number alone, so a lost one can be run again.
 */
interface Job extends Serializable {
    /** Runs on the driver, which may print to {@code out}. */
    JavaRDD<ResultRow> rows(SparkCluster cluster, PrintStream out) throws IOException;
}
