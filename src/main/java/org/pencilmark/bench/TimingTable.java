package org.pencilmark.bench;

import java.util.Locale;
import org.pencilmark.puzzle.Words;

/** Timings as a table that is printed row by row, as they are measured. */
public final class TimingTable {
    private static final String COLUMNS = "  %-16s %11s %9s %10s %15s\n";

    private TimingTable() {}

    public static String heading(Workload workload) {
        return Words.printable(workload.name()) + "\n"
                + String.format(Locale.ROOT, COLUMNS, "ENGINE", "DONE", "SECONDS", "MS EACH", "MEDIAN GUESSES");
    }

    public static String row(Timing timing) {
        return String.format(
                Locale.ROOT,
                COLUMNS,
                timing.engine(),
                timing.done() + "/" + timing.tasks(),
                String.format(Locale.ROOT, "%.3f", timing.seconds()),
                timing.shownMillis(),
                timing.guesses().isPresent() ? Long.toString(timing.guesses().getAsLong()) : "-");
    }
}
