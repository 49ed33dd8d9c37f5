package org.pencilmark.spark;

import java.io.Serializable;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.pencilmark.cli.RemoteCall.Row;
import org.pencilmark.puzzle.Words;

/** How many rows had each outcome. */
final class Tally implements Serializable {
    private static final long serialVersionUID = 1L;

    private final TreeMap<String, Long> outcomes = new TreeMap<>();
    private long failures;

    void add(Row row) {
        outcomes.merge(row.outcome(), 1L, Long::sum);
        failures += row.failed() ? 1 : 0;
    }

    void add(Tally other) {
        other.outcomes.forEach((outcome, count) -> outcomes.merge(outcome, count, Long::sum));
        failures += other.failures;
    }

    boolean failed() {
        return failures > 0;
    }

    /** Such as "100 rows: 2 invalid, 98 solved". */
    String summary() {
        long total = outcomes.values().stream().mapToLong(Long::longValue).sum();
        StringJoiner summary = new StringJoiner(", ", Words.count(total, "row") + ": ", "").setEmptyValue("no rows");
        outcomes.forEach((outcome, count) -> summary.add(count + " " + outcome));
        return summary + (failed() ? " (" + failures + " with a fault)" : "");
    }
}
