package org.pencilmark.cli;

import org.pencilmark.Pencilmark;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Rating;
import picocli.CommandLine.Command;

/** {@code pencilmark rate}. */
@Command(
        description = "Rate each puzzle on the Sudoku Explainer scale, with its grade and hardest technique.",
        footer = {"", "Example:", "  pencilmark rate puzzles/mixed.sdm"})
final class RateCommand extends BatchCommand {
    RateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Report answer(Pencilmark pencilmark, Entry.Valid entry) {
        Rating rating = pencilmark.rate(entry.puzzle());
        return Report.of(
                json ? Json.rating(entry.source(), rating) : ResultText.rating(entry, rating),
                rating.result(),
                rating.grade().isPresent());
    }
}
