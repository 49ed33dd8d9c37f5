package org.pencilmark.format;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/**
 * The puzzles of a plain text, one at a time. Prose is passed over where a title belongs: before the first puzzle, and
 * next to a grid of several lines. Among puzzles of one line each, it is an error.
 */
final class TextEntries implements EntrySource {

    private static final int MOST_TITLE_LINES = 8;

    private final TextScanner in;
    private final Kind kind;
    private final String name;
    private final String advice;

    /** The line that the clues for the next puzzle start on, and the first mistake in them. */
    private int cluesLine;

    private Entry.@Nullable Invalid cluesFault;
    private boolean inList;
    private boolean anyEntry;
    private Lines.@Nullable Line firstProse;

    TextEntries(TextScanner in, String name, Function<Kind, String> advice) {
        this.in = in;
        this.name = name;
        kind = Objects.requireNonNullElse(in.expected().impliedKind(), Kind.DEFAULT);
        this.advice = advice.apply(kind);
    }

    @Override
    public Optional<Entry> next() throws IOException {
        for (Lines.Line line = in.peek(0); line != null; line = in.peek(0)) {
            Optional<Entry> entry = take(line);
            if (entry.isPresent()) {
                anyEntry = true;
                return entry;
            }
        }
        if (in.hasClueLines()) {
            anyEntry = true;
            return Optional.of(read(kind, List.of(new Lines.Line(cluesLine, "", false, null)), () -> {
                throw new FormatException(
                        "no grid follows these clues; put it after them, with a dot for each open cell");
            }));
        }
        if (anyEntry) {
            return Optional.empty();
        }
        anyEntry = true;
        return Optional.of(
                firstProse == null
                        ? new Entry.Invalid(name, name + ": the input holds no puzzle", kind)
                        : prose(firstProse));
    }

    /** Consumes at least this line. */
    private Optional<Entry> take(Lines.Line line) throws IOException {
        if (line.defect() != null) {
            in.skipThrough(line.number());
            return Optional.of(invalid(kind, line.number(), line.number(), line.defect()));
        }
        if (ClueLines.starts(line.text())) {
            takeClues(line);
            return Optional.empty();
        }
        Passage found = in.next(line).orElse(null);
        if (found != null) {
            in.skipThrough(found.lines().get(found.lines().size() - 1).number());
            Supplier<Puzzle> puzzle = found.puzzle();
            if (puzzle == null) {
                return Optional.empty();
            }
            inList = found.lines().size() == 1;
            return Optional.of(read(found.kind(), found.lines(), puzzle));
        }
        in.skipThrough(line.number());
        if (Row.isBorder(line.text())) {
            return Optional.empty();
        }
        firstProse = firstProse == null ? line : firstProse;
        return inList && !gridFollows() ? Optional.of(prose(line)) : Optional.empty();
    }

    private void takeClues(Lines.Line line) throws IOException {
        if (in.clues == null) {
            in.clues = new ClueLines();
            cluesLine = line.number();
        }
        inList = false;
        try {
            in.clues.take(in.lines, line);
        } catch (FormatException | PencilmarkException e) {
            cluesFault = cluesFault != null ? cluesFault : invalid(kind, cluesLine, line.number(), e.getMessage());
        }
    }

    private boolean gridFollows() throws IOException {
        for (int ahead = 0; ahead < MOST_TITLE_LINES; ahead++) {
            Lines.Line line = in.peek(ahead);
            if (line == null || in.isKeyword(line) || in.isOneLine(line)) {
                return line != null && in.isKeyword(line);
            }
            Optional<Passage> grid = in.block(ahead, true);
            if (grid.isPresent()) {
                return grid.get().lines().size() > 1;
            }
        }
        return false;
    }

    private Entry read(Kind taken, List<Lines.Line> used, Supplier<Puzzle> puzzle) {
        ClueLines own = in.clues;
        Entry fault = cluesFault;
        int first = own == null ? used.get(0).number() : cluesLine;
        in.clues = null;
        cluesFault = null;
        Puzzle grid = null;
        try {
            grid = fault == null ? puzzle.get() : null;
            return grid == null
                    ? Objects.requireNonNull(fault)
                    : new Entry.Valid(name + ":" + first, own == null ? grid : own.addTo(grid));
        } catch (FormatException e) {
            return invalid(
                    taken,
                    first,
                    grid != null
                            ? first
                            : used.get(Math.min(e.row(), used.size() - 1)).number(),
                    e.getMessage());
        } catch (PencilmarkException e) {
            return invalid(taken, first, first, e.getMessage());
        }
    }

    private Entry prose(Lines.Line line) {
        String text = line.text().strip();
        return invalid(
                kind,
                line.number(),
                line.number(),
                Words.quote(text) + " is not a puzzle (" + Words.count(text.length(), "character") + "); " + advice
                        + ", or start a comment with #");
    }

    private Entry.Invalid invalid(Kind taken, int firstLine, int faultyLine, @Nullable String cause) {
        return new Entry.Invalid(name + ":" + firstLine, name + ":" + faultyLine + ": " + cause, taken);
    }
}
