package org.pencilmark.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;

/** A line of the rows' clues, one of the columns', and then any cells: @ is filled, x empty, and a dot open. */
record NonogramText() implements Dialect {
    /** By digit. */
    private static final String SIGNS = ".@x";

    @Override
    public Puzzle read(List<String> lines, Expected expected) {
        Map<String, List<List<Integer>>> clues = Map.of("rows", new ArrayList<>(), "columns", new ArrayList<>());
        int row = 1;
        for (; row < lines.size() && lines.get(row).matches("(?i)(rows|columns)\\b.*"); row++) {
            String[] parts = lines.get(row).toLowerCase(Locale.ROOT).split("(?<=s):?", 2);
            for (String line : parts[1].replaceFirst(",$", "").split("[,/]", -1)) {
                Objects.requireNonNull(clues.get(parts[0])).add(NonogramFiles.runs(line, row));
            }
        }
        if (clues.values().stream().anyMatch(List::isEmpty)) {
            throw new Misread("a nonogram needs two lines such as \"rows 2, 1 1, 0\" and \"columns 2, 1, 1\"", row);
        }
        Puzzle blank = new Nonogram(
                        Objects.requireNonNull(clues.get("rows")), Objects.requireNonNull(clues.get("columns")))
                .toPuzzle();
        Puzzle.Builder position = blank.toBuilder();
        Signs.read(lines, row, blank.shape(), SIGNS, (down, across, sign) -> {
            if (sign > 0) {
                position.enter(down, across, sign);
            }
        });
        return position.build();
    }

    @Override
    public String write(Puzzle position) {
        Nonogram clues = Nonogram.of(position);
        return "nonogram\nrows " + NonogramFiles.join(clues.rows(), " ", ", ") + "\ncolumns "
                + NonogramFiles.join(clues.columns(), " ", ", ") + "\n"
                + (position.hasEnteredDigits()
                        ? Signs.write(position.shape(), (row, column) -> "" + SIGNS.charAt(position.digit(row, column)))
                        : "");
    }

    @Override
    public String draw(Puzzle position, boolean marks, Drawing.Style style) {
        Nonogram clues = Nonogram.of(position);
        int wide = 1
                + clues.columns().stream()
                        .flatMap(List::stream)
                        .mapToInt(run -> ("" + run).length())
                        .max()
                        .orElse(1);
        int deep =
                Math.max(1, clues.columns().stream().mapToInt(List::size).max().orElseThrow());
        StringBuilder out = new StringBuilder();
        for (int level = deep; level > 0; level--) {
            StringBuilder line = new StringBuilder("     ");
            for (List<Integer> runs : clues.columns()) {
                String run = runs.size() >= level ? "" + runs.get(runs.size() - level) : level == 1 ? "0" : "";
                line.append(" ".repeat(wide - run.length())).append(run);
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        String rule = "    +" + "-".repeat(wide * clues.columns().size()) + "+\n";
        String pad = " ".repeat(wide - 1);
        List<String> signs = List.of(
                pad + ".", "\u2588".repeat(wide), pad + (position.digits().contains(0) ? "x" : " "));
        out.append(rule);
        for (int row = 1; row <= clues.rows().size(); row++) {
            out.append(String.format(Locale.ROOT, "%3d |", row));
            for (int column = 1; column <= clues.columns().size(); column++) {
                out.append(style.apply(row, column, signs.get(position.digit(row, column))));
            }
            out.append("| ")
                    .append(NonogramFiles.join(clues.rows().subList(row - 1, row), " ", ""))
                    .append('\n');
        }
        return out.append(rule).toString();
    }
}
