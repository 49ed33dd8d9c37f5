package org.pencilmark.cli;

import org.pencilmark.Pencilmark;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pencilmark hint}. */
@Command(
        description = "Show the easiest next step, or just where to look for it.",
        footer = {"", "Example:", "  pencilmark hint --level 1 puzzles/easy.sdk"})
final class HintCommand extends BatchCommand {

    @Option(
            names = "--level",
            paramLabel = "N",
            order = 1,
            description = "1 says where to look, 2 names the technique, 3 (default) shows the step.")
    int level = Step.WHOLE;

    HintCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void configure(Pencilmark.Builder builder) {
        Usage.require(level >= 1 && level <= Step.WHOLE, "--level takes 1, 2 or 3, not " + level);
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Result result = pencilmark.hint(entry.puzzle());
        return Report.of(
                json
                        ? Json.hint(entry.source(), result, level)
                        : text(pencilmark).hint(entry, result, level),
                result,
                result.status() == Status.OPEN || result.status() == Status.SOLVED);
    }
}
