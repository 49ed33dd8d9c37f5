package org.pencilmark.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Finds the puzzles that are no Sudoku among the lines of a stream. */
record OtherKinds(Lines lines, Expected expected) {
    /** Enough for the edges of the largest graph, sixteen a line. */
    private static final int MOST_LINES = 20_000;

    /** The lines of a puzzle that is yet to be read. */
    record Found(Kind kind, List<Lines.Line> lines, Supplier<Puzzle> puzzle) {}

    /** The puzzle that starts at the next line, if one does. A bare grid counts only if asked for. */
    Optional<Found> next(boolean bare) throws IOException {
        Lines.Line line = lines.peek(0);
        if (line == null || line.defect() != null) {
            return Optional.empty();
        }
        Optional<GameIds.Found> id = GameIds.recognise(line.text(), expected);
        if (id.isPresent()) {
            return Optional.of(
                    new Found(id.get().kind(), List.of(line), id.get().puzzle()));
        }
        Optional<Kind> headed = Dialect.headedBy(line.text());
        Optional<String> implied = headed.isPresent()
                ? Optional.empty()
                : impliedHeading(line.text().strip());
        if (headed.isPresent() || implied.isPresent()) {
            Kind kind = headed.or(() -> implied.flatMap(Dialect::headedBy)).orElseThrow();
            List<Lines.Line> block = block(true, next -> true);
            implied.ifPresent(heading -> block.add(0, new Lines.Line(line.number(), heading, false, null)));
            boolean hashed = kind == Kind.NONOGRAM && block.stream().anyMatch(lines::isFollowedByDrawing);
            return Optional.of(new Found(kind, block, () -> read(kind, block, hashed)));
        }
        return bare && expected.allows(Kind.SLITHERLINK) ? grid(line) : Optional.empty();
    }

    /** The heading that a puzzle would have, if it starts like this without one. */
    private Optional<String> impliedHeading(String text) {
        if (expected.kind() == Kind.QUEENS && text.matches("[.xXqQ\\s]+")) {
            return Optional.of("queens " + text.replaceAll("\\s", "").length());
        }
        return text.matches("(?i)(rows|columns):?\\s+\\d[\\d ]*+[,/][\\d ,/]*") && expected.allows(Kind.NONOGRAM)
                ? Optional.of("nonogram")
                : Optional.empty();
    }

    /** A puzzle that is cut short is not read as a smaller one. */
    private Puzzle read(Kind kind, List<Lines.Line> block, boolean hashed) {
        if (hashed) {
            throw new Misread("a row of the board starts with #, which makes it a comment; write @ for a filled cell");
        }
        for (int row = 0; row < block.size(); row++) {
            String defect = block.get(row).defect();
            if (defect != null) {
                throw new Misread(defect, row);
            }
        }
        if (block.size() >= MOST_LINES) {
            throw new Misread("the puzzle is longer than the limit of " + MOST_LINES + " lines; put more on each");
        }
        return Dialect.of(kind).orElseThrow().read(texts(block), expected);
    }

    /** Whether the line by itself shows that one starts. */
    boolean starts(Lines.Line line) {
        return Dialect.headedBy(line.text()).isPresent()
                || GameIds.recognise(line.text(), expected).isPresent();
    }

    private Optional<Found> grid(Lines.Line line) throws IOException {
        boolean named = expected.impliedKind() == Kind.SLITHERLINK;
        boolean possible = named
                ? line.text().matches("[\\d._\\s-]+")
                : SlitherlinkText.row(line.text())
                        .filter(row -> row.length() != Shape.CLASSIC.cellCount())
                        .isPresent();
        if (!possible) {
            return Optional.empty();
        }
        List<Lines.Line> block =
                block(false, next -> named || SlitherlinkText.row(next.text()).isPresent());
        Lines.Line after = lines.peek(block.size());
        boolean whole = after == null || after.afterGap() || (Row.of(after).isEmpty() && !Row.isBorder(after.text()));
        boolean meant = named
                || (whole
                        && SlitherlinkText.isNoSudoku(block.stream()
                                .flatMap(row -> SlitherlinkText.row(row.text()).stream())
                                .toList()));
        return meant
                ? Optional.of(new Found(Kind.SLITHERLINK, block, () -> SlitherlinkText.grid(texts(block), 0)))
                : Optional.empty();
    }

    /** Up to a gap, or the start of another puzzle. */
    private List<Lines.Line> block(boolean headed, Predicate<Lines.Line> belongs) throws IOException {
        List<Lines.Line> block = new ArrayList<>(List.of(Objects.requireNonNull(lines.peek(0))));
        while (block.size() < (headed ? MOST_LINES : 2 * Kind.SLITHERLINK.longestSide())) {
            Lines.Line next = lines.peek(block.size());
            if (next == null
                    || (!headed && next.defect() != null)
                    || starts(next)
                    || ClueLines.starts(next.text())
                    || !belongs.test(next)) {
                break;
            }
            if (next.afterGap() && (!headed || !resumes(block, next))) {
                break;
            }
            block.add(next);
        }
        return block;
    }

    /** After a gap, a heading keeps its first line, what cannot stand alone, and a row like those before. */
    private static boolean resumes(List<Lines.Line> block, Lines.Line next) {
        return (block.size() == 1 && !block.get(0).text().matches(".*\\d.*"))
                || next.text().strip().matches("(?i)(rows|columns|colou?rs|edges|vertices)\\b.*|[.@xq\\s]{1,400}")
                || block.subList(Math.max(1, block.size() - 2), block.size()).stream()
                        .anyMatch(earlier -> isRowLike(next, earlier));
    }

    private static boolean isRowLike(Lines.Line line, Lines.Line earlier) {
        String squares = line.text().replaceAll("\\s", "");
        String before = earlier.text().replaceAll("\\s", "");
        return before.startsWith("+")
                ? squares.matches("[+.x|\\d-]*[+.x|]") && squares.length() < 4 * before.length()
                : squares.matches("[0-4._-]+") && squares.length() == before.length();
    }

    private static List<String> texts(List<Lines.Line> block) {
        return block.stream().map(line -> line.text().strip()).toList();
    }
}
