package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.TextFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.puzzle.Shape;

/** A 9x9 grid with blanks for its open cells and no bars, in which each cell takes one character or each takes two. */
final class SpacedRows implements TextFormat {
    private static final Pattern ROW = Pattern.compile("[1-9 ]{1,18}+");

    @Override
    public List<Passage> claim(TextLine first, ReadContext context) {
        Shape box = context.box();
        int side = Shape.CLASSIC.side();
        if (!ROW.matcher(first.text()).matches() || (box != null && box.side() != side)) {
            return List.of();
        }
        List<TextLine> lines = first.contentWhile((before, next) ->
                before.size() < side && ROW.matcher(next.text()).matches());
        int pitch = lines.stream().anyMatch(line -> line.text().stripTrailing().length() > side) ? 2 : 1;
        boolean spaced = lines.stream()
                                .filter(line -> line.text().stripTrailing().contains("  "))
                                .count()
                        >= 3
                && (pitch == 1 || lines.stream().allMatch(line -> line.text().matches("(?:. )*+.?")));
        return spaced
                ? ShortRows.find(first, Objects.requireNonNullElse(box, Shape.CLASSIC), line -> cells(line, pitch))
                .stream().toList() : List.of();
    }

    private static Optional<List<String>> cells(TextLine line, int pitch) {
        String text = line.text().stripTrailing();
        return Optional.of(text)
                .filter(row -> ROW.matcher(row).matches() && (pitch == 1 || row.matches("(?:. )*+.")))
                .map(row -> IntStream.iterate(0, at -> at < row.length(), at -> at + pitch)
                        .mapToObj(at -> row.substring(at, at + 1).strip())
                        .toList());
    }
}
