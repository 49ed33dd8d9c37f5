package org.pencilmark.format;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Looks ahead in a text, for the formats: what is on a line, and which format takes it. */
public final class TextScanner {
    /** Enough for the edges of the largest graph, sixteen a line. */
    private static final int MOST_LINES = 20_000;
    /** Whole grids of most sizes, and three of the largest. It bounds the memory that looking ahead takes. */
    private static final int MOST_ROWS_AHEAD = 144;

    private static final Pattern HEADING = Pattern.compile("\\s*(\\p{Alpha}++)(?:\\s++\\d++)?\\s*");

    final Lines lines;
    private final Expected expected;
    private final List<PuzzleFormat.Line> lineFormats;
    private final List<PuzzleFormat.Block> blockFormats;
    private final List<HeadedFormat> headedFormats;
    private final Map<Integer, Optional<Row>> rowCache = new HashMap<>();

    /** The clue lines that have been read for the next puzzle. */
    @Nullable
    ClueLines clues;

    TextScanner(Reader in, Expected expected, List<PuzzleFormat> formats) {
        lines = new Lines(in);
        this.expected = expected;
        lineFormats = PuzzleFormat.among(formats, PuzzleFormat.Line.class);
        blockFormats = PuzzleFormat.among(formats, PuzzleFormat.Block.class);
        headedFormats = PuzzleFormat.among(formats, HeadedFormat.class);
    }

    public Expected expected() {
        return expected;
    }

    public boolean hasClueLines() {
        return clues != null;
    }

    /** The boxes that the clue lines or the user have settled. */
    public @Nullable Shape box() {
        return clues == null || clues.jigsaw() == null ? expected.box() : clues.jigsaw();
    }

    /** The line that many places ahead, or null at the end of the input. */
    public Lines.@Nullable Line peek(int ahead) throws IOException {
        return lines.peek(ahead);
    }

    /** The same line stripped; nothing at the end, or if it has a spreadsheet's empty fields. */
    public String text(int ahead) throws IOException {
        Lines.Line line = peek(ahead);
        return line == null || line.text().contains("\t\t") ? "" : line.text().strip();
    }

    /** Whether some format takes the line for a whole puzzle. */
    public boolean isOneLine(Lines.Line line) {
        return oneLine(line, false).or(() -> oneLine(line, true)).isPresent();
    }

    /** The line so many ahead, and up to a gap or another puzzle, those after it that pass the test. */
    public List<Lines.Line> block(int ahead, int most, BiPredicate<List<Lines.Line>, Lines.Line> belongs)
            throws IOException {
        List<Lines.Line> block = new ArrayList<>(List.of(Objects.requireNonNull(peek(ahead))));
        for (Lines.Line next = peek(ahead + 1);
                next != null && block.size() < most && !startsPuzzle(next) && belongs.test(block, next);
                next = peek(ahead + block.size())) {
            block.add(next);
        }
        return block;
    }

    /** The consecutive rows from some line on, without the borders between them. */
    public List<Row> rows(int from) throws IOException {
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
                .map(TextScanner::outline)
                .collect(Collectors.toSet());
        rows.removeIf(row -> Row.isBorder(row.line().text())
                && !dashed.contains(outline(row.line().text())));
        return rows;
    }

    /** Equal for lines that have their blanks and bars in the same places. */
    private static int outline(String text) {
        return text.strip().replaceAll("[\\w-]", "-").hashCode();
    }

    /** The puzzle that starts at the next line, if one does. */
    Optional<Passage> next(Lines.Line line) throws IOException {
        Optional<Passage> found = oneLine(line, false);
        found = found.isPresent() ? found : headed(line);
        found = found.isPresent() ? found : block(0, false);
        found = found.isPresent() ? found : oneLine(line, true);
        return found.isPresent() ? found : block(0, true);
    }

    /** Whether the line is a clue line or a heading. */
    boolean isKeyword(Lines.Line line) {
        return ClueLines.starts(line.text()) || headedBy(line).isPresent();
    }

    /** Whether the line by itself shows for certain that a puzzle starts. */
    boolean startsPuzzle(Lines.Line line) {
        return isKeyword(line) || oneLine(line, false).isPresent();
    }

    /** A block of the default kind, or of any other. */
    Optional<Passage> block(int ahead, boolean ofDefault) throws IOException {
        for (PuzzleFormat.Block format : blockFormats) {
            Optional<Passage> found = (format.kind() == Kind.DEFAULT) == ofDefault
                    ? format.finder().find(this, ahead)
                    : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    void skipThrough(int number) {
        lines.skipThrough(number);
        rowCache.keySet().removeIf(cached -> cached <= number);
    }

    private Optional<Passage> oneLine(Lines.Line line, boolean ofDefault) {
        for (PuzzleFormat.Line format : lineFormats) {
            Optional<Supplier<Puzzle>> puzzle = (format.kind() == Kind.DEFAULT) == ofDefault
                    ? format.recogniser().apply(line.text(), this)
                    : Optional.empty();
            if (puzzle.isPresent()) {
                return Optional.of(new Passage(format.kind(), List.of(line), puzzle.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<HeadedFormat> headedBy(Lines.Line line) {
        Matcher heading = HEADING.matcher(line.text());
        String word = heading.matches() ? heading.group(1).toLowerCase(Locale.ROOT) : "";
        return headedFormats.stream().filter(format -> format.isHeading(word)).findFirst();
    }

    private Optional<Passage> headed(Lines.Line line) throws IOException {
        Optional<HeadedFormat> named = headedBy(line);
        HeadedFormat format = named.or(() -> headedFormats.stream()
                        .filter(each -> each.needsNoHeading(line.text().strip(), expected))
                        .findFirst())
                .orElse(null);
        if (format == null) {
            return Optional.empty();
        }
        List<Lines.Line> block = block(0, MOST_LINES, (before, next) -> !next.afterGap() || resumes(before, next));
        List<String> comments = block.stream().map(lines::commentAfter).toList();
        return Optional.of(new Passage(format.kind(), block, () -> {
            comments.forEach(format::checkComment);
            List<String> texts = Lines.texts(block);
            if (block.size() >= MOST_LINES) {
                throw new FormatException(
                        "the puzzle is longer than the limit of " + MOST_LINES + " lines; put more on each");
            }
            return format.read(texts, named.isPresent() ? 1 : 0, expected);
        }));
    }

    /** After a gap, a bare heading keeps its first line. A line of another kind is kept too, so that it is reported and not dropped. */
    private boolean resumes(List<Lines.Line> block, Lines.Line next) {
        List<String> lastTwo = block.subList(Math.max(1, block.size() - 2), block.size()).stream()
                .map(Lines.Line::text)
                .toList();
        return (block.size() == 1 && !block.get(0).text().matches(".*\\d.*"))
                || headedFormats.stream()
                        .anyMatch(format -> format.resumes(next.text().strip(), lastTwo));
    }

    private Optional<Row> row(Lines.Line line) {
        return line.defect() != null || isKeyword(line) || isOneLine(line) ? Optional.empty() : Row.of(line);
    }
}
