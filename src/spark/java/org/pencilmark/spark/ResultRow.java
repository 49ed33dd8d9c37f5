package org.pencilmark.spark;

import org.pencilmark.app.Exit;
import org.pencilmark.app.Report;
import org.pencilmark.puzzle.Entry;

/**
 * One line of output.
 *
 * @param outcome the word that the summary counts it under
 * @param failed whether a user's rule went wrong, or an order was not met
 */
record ResultRow(String json, String outcome, boolean failed) {
    static ResultRow of(Report report) {
        boolean failed =
                report.exit().equals(Exit.UNANSWERED) && !report.warnings().isEmpty();
        return new ResultRow(report.output().strip(), report.outcome(), failed);
    }

    /** The row for text that is no puzzle. */
    static ResultRow of(Entry.Invalid entry) {
        return of(Report.invalid(entry, entry.error(), true));
    }
}
