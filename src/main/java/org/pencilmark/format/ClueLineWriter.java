package org.pencilmark.format;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Writes what {@link ClueLines} reads. */
public final class ClueLineWriter {
    private static final String LABELS = "abcdefghijklmnopqrstuvwxyz";

    private ClueLineWriter() {}

    /** The lines that give a puzzle its clues; nothing if it has none. */
    public static String write(Puzzle puzzle) {
        int side = puzzle.shape().side();
        List<Puzzle.ExtraClue> cages = Areas.named(puzzle, Areas.CAGE);
        boolean mapped =
                cages.stream().flatMap(cage -> cage.cells().stream()).distinct().count()
                        == cages.stream().mapToLong(cage -> cage.cells().size()).sum();
        StringBuilder out = new StringBuilder();
        Shape shape = puzzle.shape();
        Set<String> own = shape.kind().clueNames();
        for (Puzzle.ExtraClue clue : puzzle.clues().stream()
                .filter(clue -> !own.contains(clue.name()))
                .toList()) {
            if (clue.cells().isEmpty() && clue.value() == 0) {
                out.append("variant: ").append(clue.name()).append('\n');
            } else if (!clue.name().equals(Areas.REGION)
                    && !(mapped && clue.name().equals(Areas.CAGE))) {
                out.append("clue ")
                        .append(clue.name())
                        .append(' ')
                        .append(clue.value())
                        .append(':');
                clue.cells().forEach(cell -> out.append(" r" + shape.rowOf(cell) + "c" + shape.columnOf(cell)));
                out.append('\n');
            }
        }
        out.append(Areas.has(puzzle, Areas.REGION) ? "regions:\n" + map(Areas.owners(puzzle, Areas.REGION), side) : "");
        if (mapped && !cages.isEmpty()) {
            out.append("cages:\n").append(map(Areas.owners(puzzle, Areas.CAGE), side));
            for (int i = 0; i < cages.size(); i++) {
                out.append(i % 16 == 0 ? "sums: " : " ")
                        .append(label(i))
                        .append('=')
                        .append(cages.get(i).value());
                out.append(i % 16 == 15 || i == cages.size() - 1 ? "\n" : "");
            }
        }
        return out.toString();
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
