package org.pencilmark.format;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/**
 * The puzzles of a plain text, one at a time. Prose is passed over where a title belongs: before the first puzzle, and
 * next to a grid of several lines. Among puzzles of one line each, it is an error.
 */
final class TextEntries implements EntrySource {
    /** Whole grids of most sizes, and three of the largest. It bounds the memory that looking ahead takes. */
    private static final int MOST_ROWS_AHEAD = 144;

    private static final int MOST_TITLE_LINES = 8;

    private final Lines lines;
    private final String name;
    private final @Nullable Shape box;
    private final @Nullable Format format;
    private final Map<Integer, Optional<Row>> rowCache = new HashMap<>();
    private boolean inList;
    private boolean anyEntry;
    private Lines.@Nullable Line firstProse;

    TextEntries(Reader in, String name, @Nullable Shape box, @Nullable Format format) {
        lines = new Lines(in);
        this.name = name;
        this.box = box;
        this.format = format;
    }

    @Override
    public Optional<Entry> next() throws IOException {
        for (Lines.Line line = lines.peek(0); line != null; line = lines.peek(0)) {
            Optional<Entry> entry = take(line);
            if (entry.isPresent()) {
                anyEntry = true;
                return entry;
            }
        }
        if (anyEntry) {
            return Optional.empty();
        }
        anyEntry = true;
        return Optional.of(
                firstProse == null ? new Entry.Invalid(name, name + ": the input holds no puzzle") : prose(firstProse));
    }

    /** Consumes at least this line. */
    private Optional<Entry> take(Lines.Line line) throws IOException {
        if (line.defect() != null) {
            skipThrough(line.number());
            return Optional.of(invalid(line.number(), line.number(), line.defect()));
        }
        Optional<Supplier<Puzzle>> whole = OneLine.recognise(line.text(), box);
        if (whole.isPresent()) {
            skipThrough(line.number());
            inList = true;
            return Optional.of(read(List.of(line), whole.get()));
        }
        List<Row> run = run(0);
        if (!run.isEmpty()) {
            GridReader.Cut cut = new GridReader(run, box, format).next();
            skipThrough(cut.lastLine());
            Supplier<Puzzle> puzzle = cut.puzzle();
            if (puzzle == null) {
                return Optional.empty();
            }
            inList = cut.rows().size() == 1;
            return Optional.of(read(cut.rows().stream().map(Row::line).toList(), puzzle));
        }
        skipThrough(line.number());
        if (Row.isBorder(line.text())) {
            return Optional.empty();
        }
        firstProse = firstProse == null ? line : firstProse;
        return inList && !gridFollows() ? Optional.of(prose(line)) : Optional.empty();
    }

    private boolean gridFollows() throws IOException {
        for (int ahead = 0; ahead < MOST_TITLE_LINES; ahead++) {
            Lines.Line line = lines.peek(ahead);
            if (line == null || OneLine.recognise(line.text(), box).isPresent()) {
                return false;
            }
            List<Row> run = run(ahead);
            if (!run.isEmpty()) {
                return new GridReader(run, box, format).next().rows().size() > 1;
            }
        }
        return false;
    }

    /** The consecutive rows from some line on, without the borders between them. */
    private List<Row> run(int from) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int ahead = from; rows.size() < MOST_ROWS_AHEAD && ahead < from + 3 * MOST_ROWS_AHEAD; ahead++) {
            Lines.Line line = lines.peek(ahead);
            Optional<Row> row =
                    line == null ? Optional.empty() : rowCache.computeIfAbsent(line.number(), n -> row(line));
            if (row.isPresent()) {
                rows.add(row.get());
            } else if (line == null || !Row.isBorder(line.text())) {
                break;
            }
        }
        // A line of dashes is a row only in a grid whose other rows use dashes for open cells, and are as long.
        Set<Integer> dashed = rows.stream()
                .map(row -> row.line().text())
                .filter(text -> text.contains("-") && !Row.isBorder(text))
                .map(TextEntries::outline)
                .collect(Collectors.toSet());
        rows.removeIf(row -> Row.isBorder(row.line().text())
                && !dashed.contains(outline(row.line().text())));
        return rows;
    }

    /** Equal for lines that have their blanks and bars in the same places. */
    private static int outline(String text) {
        return text.strip().replaceAll("[\\w-]", "-").hashCode();
    }

    private Optional<Row> row(Lines.Line line) {
        boolean other =
                line.defect() != null || OneLine.recognise(line.text(), box).isPresent();
        return other ? Optional.empty() : Row.of(line);
    }

    private void skipThrough(int number) {
        lines.skipThrough(number);
        rowCache.keySet().removeIf(cached -> cached <= number);
    }

    private Entry read(List<Lines.Line> used, Supplier<Puzzle> puzzle) {
        int first = used.get(0).number();
        try {
            return new Entry.Valid(name + ":" + first, puzzle.get());
        } catch (Misread e) {
            return invalid(first, used.get(Math.min(e.row(), used.size() - 1)).number(), e.getMessage());
        }
    }

    private Entry prose(Lines.Line line) {
        String text = line.text().strip();
        return invalid(
                line.number(),
                line.number(),
                Words.quote(text) + " is not a puzzle (" + Words.count(text.length(), "character")
                        + "); write 81 cells, with . or 0 for an open one, or start a comment with #");
    }

    private Entry invalid(int firstLine, int faultyLine, @Nullable String cause) {
        return new Entry.Invalid(name + ":" + firstLine, name + ":" + faultyLine + ": " + cause);
    }
}
