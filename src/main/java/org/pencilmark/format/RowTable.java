package org.pencilmark.format;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Shape;

/** Consecutive rows under the reading that makes the most sense of them, without the labels and padding around them. */
public final class RowTable {
    private final List<Row> rows;
    private final Row.Reading reading;
    private final int width;
    private int labels;
    private int side;

    /** The rows must not be empty. */
    public RowTable(List<Row> rows) {
        this.rows = rows;
        reading = Stream.of(Row.Reading.values())
                .max(Comparator.comparingDouble(this::fit))
                .orElseThrow();
        width = commonWidth(reading);
        side = width;
        trimColumns();
    }

    /** The number of cells that most rows have. */
    public int side() {
        return side;
    }

    /** Whether each row starts with its number or letter. */
    public boolean isLabelled() {
        return labels > 0 && hasLabels(rows.stream().filter(this::isRegular).toList());
    }

    public boolean isRegular(Row row) {
        return row.cells(reading).size() == width;
    }

    public List<String> cells(Row row) {
        List<String> all = row.cells(reading);
        int end = all.size() == width ? labels + side : all.size();
        return all.isEmpty() ? row.cells(Row.Reading.WORDS) : all.subList(Math.min(labels, end), end);
    }

    /** Whether the row could be the line above a grid: column numbers or letters, or anything that is no row of it. */
    public boolean couldBeHeading(Row row) {
        List<String> cells = cells(row).stream().filter(cell -> !cell.isEmpty()).toList();
        return !isRegular(row) || counts(cells) || !cells.stream().allMatch(cell -> fits(cell, side));
    }

    /** How nearly the first rows are a square of proper cells. */
    private double fit(Row.Reading tried) {
        int common = commonWidth(tried);
        if (common < 4) {
            return common / 100.0;
        }
        List<Row> first = rows.subList(0, Math.min(common, rows.size()));
        double points = 0;
        for (Row row : first) {
            List<String> cells = row.cells(tried);
            if (cells.size() == common) {
                points += (double) cells.stream()
                                .filter(cell -> fits(cell, common))
                                .count()
                        / common;
            }
        }
        // Mostly a matter of how well the rows that are there agree; then of whether there are enough of them.
        return points / first.size() + 0.25 * first.size() / common;
    }

    private static boolean fits(String cell, int side) {
        if (cell.length() <= 1) {
            return side > 9 || cell.chars().allMatch(c -> Alphabet.isPlain(c) || c == '!');
        }
        return side > 9 ? cell.matches("[\\w/+]+|\\d+\\.0+") : cell.matches("[u+]?[1-" + side + "/]+|\\d\\.0+|0\\d");
    }

    private int commonWidth(Row.Reading tried) {
        Map<Integer, Integer> votes = new LinkedHashMap<>();
        int voters = 0;
        for (Row row : rows) {
            int size = row.cells(tried).size();
            // Only the first grid votes: the next one may be of another size.
            if (voters >= 4 && voters >= leader(votes)) {
                break;
            }
            votes.merge(size, 1, Integer::sum);
            voters++;
        }
        return leader(votes);
    }

    private static int leader(Map<Integer, Integer> votes) {
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Drops a column of row labels and empty columns at the edges, if that is what makes the rows a square. */
    private void trimColumns() {
        List<Row> regular = rows.stream().filter(this::isRegular).toList();
        if (reading == Row.Reading.CHARACTERS || width < 5 || (isSquare(width) && !hasLabels(regular))) {
            return;
        }
        int left = hasLabels(regular) ? 1 : 0;
        int right = 0;
        while (width - left - right >= 4) {
            if (left + right > 0 && isSquare(width - left - right)) {
                labels = left;
                side = width - left - right;
                return;
            } else if (isEmptyColumn(regular, width - 1 - right)) {
                right++;
            } else if (isEmptyColumn(regular, left)) {
                left++;
            } else {
                return;
            }
        }
    }

    /** Whether the rows make whole grids of this side, with or without the empty ones. */
    private boolean isSquare(int tried) {
        long filled = rows.stream().filter(row -> !row.isEmpty()).count();
        boolean gapAfter = rows.size() > tried && rows.get(tried).line().afterGap();
        return Shape.ofSide(tried).isPresent() && (gapAfter || rows.size() % tried == 0 || filled % tried == 0);
    }

    private boolean hasLabels(List<Row> regular) {
        List<String> column = regular.stream()
                .limit(width - 1L)
                .map(row -> row.cells(reading).get(0))
                .toList();
        return rows.size() % width != 0 && counts(column);
    }

    private boolean isEmptyColumn(List<Row> regular, int column) {
        return regular.stream().allMatch(row -> row.cells(reading).get(column).isEmpty());
    }

    /** Whether the texts count up: 1, 2, 3, or r1, r2, r3, or A, B, C (which may skip I). */
    private static boolean counts(List<String> texts) {
        int previous = -1;
        for (String text : texts) {
            String digits = text.replaceAll("\\D", "");
            boolean letter = digits.isEmpty() && text.length() == 1;
            int value = letter ? text.charAt(0) : digits.matches("\\d{1,2}") ? Integer.parseInt(digits) : -1;
            if (value < 0 || (previous >= 0 && value != previous + 1 && !(letter && value == previous + 2))) {
                return false;
            }
            previous = value;
        }
        return texts.size() >= 4;
    }
}
