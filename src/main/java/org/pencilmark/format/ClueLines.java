package org.pencilmark.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** The lines before a grid that give it further clues: variants, maps of regions and cages, and clues of any name. */
public final class ClueLines {
    private static final Pattern KEYED = Pattern.compile(
            "(?i)\\s*(variants?|regions|cages|sums|clue\\s+([\\w-]+)(?:\\s+(-?\\d{1,9}))?)\\s*:\\s*(.*?)\\s*");
    private static final Pattern SUM = Pattern.compile("([^\\s=,;]+)\\s*=\\s*(\\d{1,9})[\\s,;]*");
    private static final Pattern CELL = Pattern.compile("(?i)r(\\d{1,4})c(\\d{1,4})[\\s,;-]*");
    private static final String LABELS = "abcdefghijklmnopqrstuvwxyz";

    private final List<Function<Shape, Puzzle.ExtraClue>> others = new ArrayList<>();
    private final Map<String, Integer> sums = new LinkedHashMap<>();
    private List<String> regions = List.of();
    private List<String> cages = List.of();
    private @Nullable Shape jigsaw;

    ClueLines() {}

    /** Whether the line is one of these. */
    public static boolean starts(String line) {
        return KEYED.matcher(line).matches();
    }

    /** Consumes the next line, which must be one of these, and the rows of its map. */
    void take(Lines lines, Lines.Line line) throws IOException {
        lines.skipThrough(line.number());
        MatchResult keyed = KEYED.matcher(line.text()).results().findFirst().orElseThrow();
        String value = line.text().substring(line.text().indexOf(':') + 1).strip();
        switch (keyed.group(1).toLowerCase(Locale.ROOT)) {
            case "regions" -> {
                regions = map(lines, value);
                jigsaw = new Shape(1, (int) Math.sqrt(regions.size()));
            }
            case "cages" -> cages = map(lines, value);
            case "sums" ->
                all(SUM, value, "a=9 b=14").forEach(sum -> {
                    if (sums.put(sum.group(1), Integer.parseInt(sum.group(2))) != null) {
                        throw new FormatException("the cage " + Words.quote(sum.group(1))
                                + " has two sums; give each cage a label of its own");
                    }
                });
            case "variant", "variants" ->
                Stream.of(value.toLowerCase(Locale.ROOT).split("\\s*,\\s*", -1))
                        .forEach(name -> others.add(shape -> Areas.variant(name)));
            default -> {
                List<MatchResult> cells = all(CELL, value, "r1c1 r1c2");
                others.add(shape -> new Puzzle.ExtraClue(
                        keyed.group(2),
                        cells.stream()
                                .map(cell ->
                                        shape.indexOf(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))))
                                .toList(),
                        keyed.group(3) == null ? 0 : Integer.parseInt(keyed.group(3))));
            }
        }
    }

    /** A jigsaw has no boxes, and so may have any side. */
    @Nullable
    Shape jigsaw() {
        return jigsaw;
    }

    Puzzle addTo(Puzzle grid) {
        Shape shape = grid.shape();
        if (!cages.isEmpty() && cages.size() != shape.cellCount()) {
            throw new FormatException(
                    "the map of cages has " + cages.size() + " cells, but the grid " + shape.cellCount());
        }
        Puzzle.Builder puzzle = grid.toBuilder();
        others.forEach(clue -> puzzle.clue(clue.apply(shape)));
        Areas.regions(Areas.group(regions).values(), shape.side()).forEach(puzzle::clue);
        Map<String, List<Integer>> byLabel = Areas.group(cages);
        byLabel.remove(".");
        sums.keySet().stream()
                .filter(label -> !byLabel.containsKey(label))
                .findFirst()
                .ifPresent(label -> {
                    throw new FormatException(
                            "there is a sum for " + Words.quote(label) + ", but no such cage in the map");
                });
        byLabel.forEach((label, cells) -> puzzle.clue(Areas.cage(cells, sums.getOrDefault(label, 0), shape.side())));
        return puzzle.build();
    }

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

    /** As many rows as the first has labels: words, or else characters. */
    private static List<String> map(Lines lines, String sameLine) throws IOException {
        List<String> labels = new ArrayList<>(sameLine.isEmpty() ? List.of() : labels(sameLine));
        for (int side = labels.size(); side == 0 || labels.size() < side * side; ) {
            Lines.Line line = lines.peek(0);
            if (line == null || starts(line.text())) {
                throw new FormatException("the map ends too soon; it needs as many rows as columns");
            }
            lines.skipThrough(line.number());
            List<String> row = labels(line.text());
            side = side == 0 ? row.size() : side;
            if (row.size() != side || side > Shape.MAX_SIDE) {
                throw new FormatException("line " + line.number() + " has " + Words.count(row.size(), "label")
                        + ", expected " + Math.min(side, Shape.MAX_SIDE));
            }
            labels.addAll(row);
        }
        return labels;
    }

    private static List<String> labels(String row) {
        List<String> words = List.of(row.strip().split("[\\s,;|]+"));
        return words.size() > 3 ? words : Fields.characters(String.join("", words));
    }

    private static List<MatchResult> all(Pattern pattern, String text, String example) {
        String rest = pattern.matcher(text).replaceAll("");
        if (!rest.isBlank()) {
            throw new FormatException(Words.quote(rest) + " cannot be read; write as in " + example);
        }
        return pattern.matcher(text).results().toList();
    }
}
