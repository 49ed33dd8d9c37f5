package org.pencilmark.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Words;

/**
 * All that is said about one puzzle.
 *
 * @param outcome the word that a batch's summary counts it under
 */
record Report(String output, List<String> warnings, String outcome, Exit exit) {
    /** A user's rule that went wrong spoils the exit status, whatever the answer. */
    static Report of(String output, Result result, boolean answered) {
        return new Report(
                output,
                result.faults().stream().map(RuleFault::message).toList(),
                Words.spelling(result.status()),
                answered && result.faults().isEmpty() ? Exit.ANSWERED : Exit.UNANSWERED);
    }

    /** The answer to a puzzle; or why there is none, so that the batch can go on. */
    static Report answering(Entry entry, boolean json, Function<Entry.Valid, Report> answer) {
        if (entry instanceof Entry.Invalid invalid) {
            return invalid(entry, invalid.error(), json);
        }
        try {
            Entry.Valid valid = (Entry.Valid) entry;
            Report report = answer.apply(valid);
            return valid.warnings().isEmpty()
                    ? report
                    : new Report(
                            json ? Json.warned(report.output, valid) : report.output,
                            Stream.concat(valid.warnings().stream().map(Words::printable), report.warnings.stream())
                                    .toList(),
                            report.outcome,
                            report.exit);
        } catch (RuntimeException | OutOfMemoryError thrown) {
            return invalid(entry, entry.source() + ": " + explain(thrown), json);
        }
    }

    static Report invalid(Entry entry, String error, boolean json) {
        return new Report(
                json ? Json.invalid(entry.source(), Words.spelling(entry.kind()), error) : "",
                List.of(Words.printable(error)),
                "invalid",
                Exit.WRONG_INPUT);
    }

    /** A message in place of a stack trace. */
    static String explain(Throwable thrown) {
        if (thrown instanceof PencilmarkException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) {
            return "out of memory; allow more with PENCILMARK_OPTS=-Xmx4g, or use fewer --threads";
        }
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return System.getenv("PENCILMARK_DEBUG") != null
                ? trace.toString()
                : "Pencilmark itself failed (" + thrown + "); set PENCILMARK_DEBUG=1 for the details to report";
    }
}
