package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pencilmark.format.Fields;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.TextFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.puzzle.Shape;

/** A table whose rows have lost the tabs or commas at their ends. */
final class StrippedTable implements TextFormat {
    private static final Pattern ROW = Pattern.compile("(?:(?:[1-9]\\d?)?[\t,;])*+[1-9]\\d?");
    private static final Pattern OPEN_CELL = Pattern.compile("(?<!\\d)[\t,;]");
    private static final Pattern DELIMITER = Pattern.compile("[\t,;]");

    @Override
    public List<Passage> claim(TextLine first, ReadContext context) {
        if (!ROW.matcher(first.stripped()).matches()
                || first.onward()
                        .limit(Shape.MAX_SIDE)
                        .noneMatch(line -> OPEN_CELL.matcher(line.text()).find())) {
            return List.of();
        }
        return ShortRows.find(first, context.box(), StrippedTable::cells).filter(StrippedTable::isStripped).stream()
                .toList();
    }

    private static Optional<List<String>> cells(TextLine line) {
        String text = line.text().replaceFirst(" ++$", "");
        return Optional.of(text)
                .filter(row -> ROW.matcher(row).matches())
                .map(row -> List.of(DELIMITER.split(row, -1)))
                .filter(cells -> cells.size() <= Shape.MAX_SIDE);
    }

    /** One short row among whole ones has more likely lost a delimiter in its middle. A lone number above is a title. */
    private static boolean isStripped(Passage passage) {
        List<List<String>> rows = passage.lines().stream()
                .map(line -> cells(line).orElse(List.of()))
                .toList();
        int widest = rows.stream().mapToInt(List::size).max().orElseThrow();
        TextLine after = passage.last().next();
        return rows.size() >= 3
                && rows.stream().anyMatch(row -> row.contains(""))
                && rows.stream().filter(row -> row.size() < widest).count() > 1
                && !(rows.get(0).size() == 1 && rows.size() == Shape.CLASSIC.side() + 1 && widest < rows.size())
                && (after == null || !GridRow.of(after).looksLikeCells() || Fields.isBorder(after.text()));
    }
}
