package org.pencilmark.format;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;

/**
 * The lines of a puzzle that is yet to be read.
 *
 * @param puzzle how to read them; null if they are only a heading or spacing
 */
public record Passage(
        Kind kind, List<Lines.Line> lines, @Nullable Supplier<Puzzle> puzzle) {}
