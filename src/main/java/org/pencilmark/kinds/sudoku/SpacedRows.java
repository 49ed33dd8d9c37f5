package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.TextFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.puzzle.Shape;

/** A 9x9 grid with blanks for its open cells and no bars, so that the places of its digits on their lines tell the columns. */
final class SpacedRows implements TextFormat {
    private static final int SIDE = Shape.CLASSIC.side();
    private static final Pattern ROW = Pattern.compile("[1-9 ]{1,40}+");

    /** Fewer rows with a run of blanks may be a full grid with some slips. */
    private static final int FEWEST_SPACED_ROWS = 3;

    @Override
    public List<Passage> claim(TextLine first, ReadContext context) {
        Shape box = Objects.requireNonNullElse(context.box(), Shape.CLASSIC);
        if (!ROW.matcher(first.text()).matches() || box.side() != SIDE) {
            return List.of();
        }
        List<String> rows =
                first
                        .contentWhile((before, next) ->
                                before.size() < SIDE && ROW.matcher(next.text()).matches())
                        .stream()
                        .map(line -> line.text().stripTrailing())
                        .toList();
        boolean spaced = rows.stream().filter(row -> row.contains("  ")).count() >= FEWEST_SPACED_ROWS
                && rows.stream().mapToInt(row -> row.replace(" ", "").length()).sum() <= SIDE * (SIDE - 2);
        return columns(rows)
                .filter(places -> spaced)
                .flatMap(places -> ShortRows.find(first, box, line -> cells(line.text(), places)))
                .stream()
                .toList();
    }

    /** The place of each column: nine that are in use, or else every place or every second one from the start. */
    private static Optional<List<Integer>> columns(List<String> rows) {
        List<Integer> used = rows.stream()
                .flatMap(SpacedRows::digitPlaces)
                .distinct()
                .sorted()
                .toList();
        return Stream.of(used, everyNth(1), everyNth(2))
                .filter(places -> places.size() == SIDE && places.containsAll(used))
                .findFirst();
    }

    private static List<Integer> everyNth(int step) {
        return IntStream.range(0, SIDE).mapToObj(column -> column * step).toList();
    }

    private static Stream<Integer> digitPlaces(String row) {
        return IntStream.range(0, row.length())
                .filter(at -> row.charAt(at) != ' ')
                .boxed();
    }

    private static Optional<List<String>> cells(String row, List<Integer> places) {
        return ROW.matcher(row).matches() && digitPlaces(row).allMatch(places::contains)
                ? Optional.of(places.stream()
                        .map(at -> at < row.length() ? row.substring(at, at + 1).strip() : "")
                        .toList())
                : Optional.empty();
    }
}
