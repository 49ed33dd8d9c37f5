package org.pencilmark.app;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.limit.Heap;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Words;

/**
 * The output and the warnings for one item of a batch, and how it went.
 *
 * @param outcome the word that a batch's summary counts it under
 */
public record Report(String output, List<String> warnings, String outcome, Exit exit) {
    /** If a user's rule went wrong, the puzzle counts as unanswered whatever its result. */
    static Report of(String output, Result result, boolean answered) {
        List<String> faults = result.faults().stream().map(RuleFault::message).toList();
        return new Report(
                output, faults, Words.spelling(result.status()), Exit.answeredIf(answered && faults.isEmpty()));
    }

    /** Answers an entry. If it is invalid, or answering it throws, the report says why, so that the batch can go on. */
    public static Report answering(Entry entry, boolean json, Function<Entry.Valid, Report> answer) {
        if (entry instanceof Entry.Invalid invalid) {
            return invalid(entry, invalid.error(), json);
        }
        try {
            Entry.Valid valid = (Entry.Valid) entry;
            Report report = answer.apply(valid);
            Stream<String> warnings =
                    Stream.concat(valid.warnings().stream().map(Words::printable), report.warnings.stream());
            return new Report(report.output, warnings.toList(), report.outcome, report.exit);
        } catch (RuntimeException | OutOfMemoryError thrown) {
            return invalid(entry, entry.source() + ": " + explain(thrown), json);
        }
    }

    public static Report invalid(Entry entry, String error, boolean json) {
        String output =
                json ? ResultJson.addInvalid(ResultJson.about(entry), error).line() : "";
        return new Report(output, List.of(Words.printable(error)), "invalid", Exit.WRONG_INPUT);
    }

    /** A message in place of a stack trace. */
    public static String explain(Throwable thrown) {
        if (thrown instanceof PencilmarkException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError full) {
            return explain(Heap.refusal(full));
        }
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return System.getenv("PENCILMARK_DEBUG") != null
                ? trace.toString()
                : "Pencilmark itself failed (" + thrown + "); set PENCILMARK_DEBUG=1 for the details to report";
    }
}
