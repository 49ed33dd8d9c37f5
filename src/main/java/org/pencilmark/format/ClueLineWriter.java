package org.pencilmark.format;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Writes what {@link ClueLines} reads. */
public final class ClueLineWriter {
    /** The line of a Latin square. One with no clues does without it, where other programs are to read the grid. */
    public static final String NO_BOXES = "boxes: none\n";

    private static final String LABELS = "abcdefghijklmnopqrstuvwxyz";
    private static final int SHORTEST_RUN = 4;

    private ClueLineWriter() {}

    /** The lines that give a puzzle its clues; nothing if it has none. */
    public static String write(Puzzle puzzle) {
        int side = puzzle.shape().side();
        List<Puzzle.ExtraClue> cages = Areas.named(puzzle, Areas.CAGE);
        boolean mapped = areApart(cages);
        List<Puzzle.ExtraClue> regions = Areas.named(puzzle, Areas.REGION);
        boolean tiled = regions.size() == side && areApart(regions);
        Shape shape = puzzle.shape();
        boolean boxless = shape.kind() == Kind.DEFAULT && shape.boxHeight() == 1 && !tiled;
        StringBuilder out = new StringBuilder(boxless && !puzzle.clues().isEmpty() ? NO_BOXES : "");
        Set<String> own = shape.kind().clueNames();
        for (Puzzle.ExtraClue clue : puzzle.clues().stream()
                .filter(clue -> !own.contains(clue.name()))
                .toList()) {
            if (!(tiled && clue.name().equals(Areas.REGION))
                    && !(mapped && clue.name().equals(Areas.CAGE))) {
                out.append(line(clue, shape));
            }
        }
        out.append(tiled ? "regions:\n" + map(Areas.owners(puzzle, Areas.REGION), side) : "");
        return out + (mapped && !cages.isEmpty() ? cageMap(puzzle, cages) : "");
    }

    private static String cageMap(Puzzle puzzle, List<Puzzle.ExtraClue> cages) {
        StringBuilder out = new StringBuilder("cages:\n"
                + map(Areas.owners(puzzle, Areas.CAGE), puzzle.shape().side()));
        for (int i = 0; i < cages.size(); i++) {
            out.append(i % 16 == 0 ? "sums: " : " ")
                    .append(label(i))
                    .append('=')
                    .append(cages.get(i).value());
            out.append(i % 16 == 15 || i == cages.size() - 1 ? "\n" : "");
        }
        return out.toString();
    }

    /** Whether no cell is in two of them, so that a map can show them. */
    private static boolean areApart(List<Puzzle.ExtraClue> areas) {
        List<Integer> cells =
                areas.stream().flatMap(area -> area.cells().stream()).toList();
        return Set.copyOf(cells).size() == cells.size();
    }

    /** The line of one clue or variant. */
    public static String line(Puzzle.ExtraClue clue, Shape shape) {
        if (clue.cells().isEmpty() && clue.values().isEmpty()) {
            return "variant: " + clue.name() + "\n";
        }
        // No value reads as 0 too, but a player expects to see a sandwich's.
        List<Integer> values = clue.values().isEmpty() && clue.name().equals("sandwich") ? List.of(0) : clue.values();
        return "clue " + clue.name()
                + values.stream().map(value -> " " + value).collect(Collectors.joining())
                + ":"
                + clue.groups().stream().map(group -> " " + cells(group, shape)).collect(Collectors.joining(" /"))
                + "\n";
    }

    /** A long group that is all one straight run is written by its ends. */
    private static String cells(List<Integer> cells, Shape shape) {
        List<String> names = cells.stream()
                .map(cell -> "r" + shape.rowOf(cell) + "c" + shape.columnOf(cell))
                .toList();
        Set<List<Integer>> steps = IntStream.range(1, cells.size())
                .mapToObj(i -> List.of(
                        shape.rowOf(cells.get(i)) - shape.rowOf(cells.get(i - 1)),
                        shape.columnOf(cells.get(i)) - shape.columnOf(cells.get(i - 1))))
                .collect(Collectors.toSet());
        boolean run = cells.size() >= SHORTEST_RUN
                && steps.size() == 1
                && steps.iterator().next().stream().mapToInt(Math::abs).max().orElseThrow() == 1;
        return run ? names.get(0) + ".." + names.get(names.size() - 1) : String.join(" ", names);
    }

    private static String map(int[] owners, int side) {
        int width = label(Arrays.stream(owners).max().orElseThrow()).length();
        return IntStream.range(0, side)
                .mapToObj(row -> Arrays.stream(owners, row * side, (row + 1) * side)
                                .mapToObj(owner -> String.format("%-" + width + "s", label(owner)))
                                .collect(Collectors.joining(" "))
                                .strip()
                        + "\n")
                .collect(Collectors.joining());
    }

    /** a to z, A to Z, and then a2 and so on. */
    private static String label(int index) {
        String letters = LABELS + LABELS.toUpperCase(Locale.ROOT);
        return index < 0
                ? "."
                : letters.charAt(index % letters.length())
                        + (index < letters.length() ? "" : "" + (1 + index / letters.length()));
    }
}
