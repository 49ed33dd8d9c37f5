package org.pencilmark.app;

import java.io.Serializable;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.pencilmark.puzzle.Words;

/** How many items of a batch had each outcome. */
public final class OutcomeCounts implements Serializable {
    private static final long serialVersionUID = 1L;

    private final TreeMap<String, Long> counts = new TreeMap<>();

    public void add(String outcome) {
        counts.merge(outcome, 1L, Long::sum);
    }

    public void addAll(OutcomeCounts other) {
        other.counts.forEach((outcome, count) -> counts.merge(outcome, count, Long::sum));
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Such as "100 puzzles: 2 invalid, 98 solved". */
    public String summary(String noun) {
        StringJoiner summary = new StringJoiner(", ", Words.count(total(), noun) + ": ", "");
        counts.forEach((outcome, count) -> summary.add(count + " " + outcome));
        return summary.setEmptyValue("no " + Words.plural(noun)).toString();
    }
}
