package org.pencilmark.format;

import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Shape;

/**
 * What a format may know besides the lines.
 *
 * @param box the boxes that clue lines or the user have settled
 * @param hasClueLines whether clue lines came before the puzzle
 */
public record ReadContext(
        Formats formats, Expected expected, @Nullable Shape box, boolean hasClueLines) {
    private record Start(boolean ofPuzzle) {}

    /** Whether the line by itself shows for certain that another puzzle starts. */
    public boolean startsPuzzle(TextLine line) {
        return line.parsed(
                        Start.class,
                        any -> new Start(ClueHeading.of(line.stripped()).isPresent()
                                || formats.signedAt(line, expected).isPresent()))
                .ofPuzzle;
    }
}
