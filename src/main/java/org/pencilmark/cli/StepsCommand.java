package org.pencilmark.cli;

import org.pencilmark.Pencilmark;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import picocli.CommandLine.Command;

/** {@code pencilmark steps}. */
@Command(
        description = "List every step that is open in a position, without applying any.",
        footer = {"", "Example:", "  pencilmark steps --only fish puzzles/x-wing-marks.txt"})
final class StepsCommand extends BatchCommand {
    StepsCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Result result = pencilmark.steps(entry.puzzle());
        return Report.of(
                json ? Json.steps(entry.source(), result) : text(pencilmark).steps(entry, result),
                result,
                result.status() != Status.UNSOLVABLE && result.status() != Status.TIMEOUT);
    }
}
