package org.pencilmark.format;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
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
    private final OtherKinds others;
    private final Kind kind;
    private final String name;
    private final @Nullable Shape chosen;
    private final @Nullable Format format;
    private final Map<Integer, Optional<Row>> rowCache = new HashMap<>();
    private @Nullable Shape box;

    /** The clues for the next grid, the line that they start on, and the first mistake in them. */
    private @Nullable ClueLines clues;

    private int cluesLine;
    private Entry.@Nullable Invalid cluesFault;
    private boolean inList;
    private boolean anyEntry;
    private Lines.@Nullable Line firstProse;

    TextEntries(Reader in, String name, Expected expected) {
        lines = new Lines(in);
        this.name = name;
        others = new OtherKinds(lines, expected);
        chosen = expected.box();
        box = chosen;
        format = expected.format() == Format.TEXT ? null : expected.format();
        kind = Objects.requireNonNullElse(expected.impliedKind(), Kind.SUDOKU);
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
        if (clues != null) {
            anyEntry = true;
            return Optional.of(read(kind, List.of(new Lines.Line(cluesLine, "", false, null)), () -> {
                throw new Misread("no grid follows these clues; put it after them, with a dot for each open cell");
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
            skipThrough(line.number());
            return Optional.of(invalid(kind, line.number(), line.number(), line.defect()));
        }
        if (ClueLines.starts(line.text())) {
            takeClues(line);
            return Optional.empty();
        }
        Optional<OtherKinds.Found> other = others.next(clues == null || kind != Kind.SUDOKU);
        if (other.isPresent()) {
            List<Lines.Line> used = other.get().lines();
            skipThrough(used.get(used.size() - 1).number());
            inList = used.size() == 1;
            return Optional.of(read(other.get().kind(), used, other.get().puzzle()));
        }
        Optional<Supplier<Puzzle>> whole = OneLine.recognise(line.text(), box);
        if (whole.isPresent()) {
            skipThrough(line.number());
            inList = true;
            return Optional.of(read(Kind.SUDOKU, List.of(line), whole.get()));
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
            return Optional.of(
                    read(Kind.SUDOKU, cut.rows().stream().map(Row::line).toList(), puzzle));
        }
        skipThrough(line.number());
        if (Row.isBorder(line.text())) {
            return Optional.empty();
        }
        firstProse = firstProse == null ? line : firstProse;
        return inList && !gridFollows() ? Optional.of(prose(line)) : Optional.empty();
    }

    private void takeClues(Lines.Line line) throws IOException {
        if (clues == null) {
            clues = new ClueLines();
            cluesLine = line.number();
        }
        inList = false;
        try {
            clues.take(lines, line);
            box = clues.shape().orElse(chosen);
        } catch (Misread | PencilmarkException e) {
            cluesFault = cluesFault != null ? cluesFault : invalid(kind, cluesLine, line.number(), e.getMessage());
        }
    }

    private boolean gridFollows() throws IOException {
        for (int ahead = 0; ahead < MOST_TITLE_LINES; ahead++) {
            Lines.Line line = lines.peek(ahead);
            if (line != null
                    && (ClueLines.starts(line.text())
                            || Dialect.headedBy(line.text()).isPresent())) {
                return true;
            }
            if (line == null
                    || others.starts(line)
                    || OneLine.recognise(line.text(), box).isPresent()) {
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
        boolean other = line.defect() != null
                || others.starts(line)
                || ClueLines.starts(line.text())
                || OneLine.recognise(line.text(), box).isPresent();
        return other ? Optional.empty() : Row.of(line);
    }

    private void skipThrough(int number) {
        lines.skipThrough(number);
        rowCache.keySet().removeIf(cached -> cached <= number);
    }

    private Entry read(Kind taken, List<Lines.Line> used, Supplier<Puzzle> puzzle) {
        ClueLines own = clues;
        Entry fault = cluesFault;
        int first = own == null ? used.get(0).number() : cluesLine;
        clues = null;
        cluesFault = null;
        box = chosen;
        Puzzle grid = null;
        try {
            grid = fault == null ? puzzle.get() : null;
            return grid == null
                    ? Objects.requireNonNull(fault)
                    : new Entry.Valid(name + ":" + first, own == null ? grid : own.addTo(grid));
        } catch (Misread e) {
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
                Words.quote(text) + " is not a puzzle (" + Words.count(text.length(), "character") + "); " + advice()
                        + ", or start a comment with #");
    }

    private String advice() {
        return switch (kind) {
            case SUDOKU -> "write 81 cells, with . or 0 for an open one";
            case NONOGRAM -> "give a .non file or a game ID of Pattern";
            case SLITHERLINK -> "give a game ID of Loopy, a puzz.link URL or a grid of clues";
            case QUEENS -> "give the number of queens";
            case COLOURING -> "give a DIMACS .col file";
        };
    }

    private Entry.Invalid invalid(Kind taken, int firstLine, int faultyLine, @Nullable String cause) {
        return new Entry.Invalid(name + ":" + firstLine, name + ":" + faultyLine + ": " + cause, taken);
    }
}
