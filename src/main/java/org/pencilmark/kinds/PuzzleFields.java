package org.pencilmark.kinds;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.JsonField;
import org.pencilmark.format.JsonFormat;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Pencilmark's own JSON for a puzzle, both ways. It is the same for every kind, and loses nothing. */
public record PuzzleFields(Kind kind) implements JsonFormat {
    private static final List<String> FIELDS =
            List.of("kind", "width", "height", "boxHeight", "fewest", "givens", "entered", "erased", "clues");

    /** Gives each field as a number, a boolean, a string, an {@code int[]}, or a list or map of those. */
    public static void write(Puzzle puzzle, BiConsumer<String, Object> field) {
        Shape shape = puzzle.shape();
        field.accept("kind", Words.spelling(shape.kind()));
        field.accept("width", shape.width());
        field.accept("height", shape.height());
        if (hasBoxes(shape.kind())) {
            field.accept("boxHeight", shape.boxHeight());
        }
        if (shape.seeksFewestDigits()) {
            field.accept("fewest", true);
        }
        digits(puzzle, false).ifPresent(digits -> field.accept("givens", digits));
        if (puzzle.hasEnteredDigits()) {
            digits(puzzle, true).ifPresent(digits -> field.accept("entered", digits));
        }
        if (puzzle.hasMarks()) {
            field.accept(
                    "erased",
                    IntStream.range(0, shape.cellCount())
                            .mapToObj(cell -> erased(puzzle, shape.rowOf(cell), shape.columnOf(cell)))
                            .toList());
        }
        if (!puzzle.clues().isEmpty()) {
            field.accept(
                    "clues",
                    puzzle.clues().stream().map(clue -> clue(clue, shape)).toList());
        }
    }

    /** The reverse. It throws a {@link PencilmarkException} if the value is no such puzzle. */
    public static Puzzle read(JsonField json) {
        json.requireAmong(FIELDS);
        Shape shape = shape(json);
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        forEachCell(
                json.find("givens"),
                shape,
                (cell, field) -> digit(field, shape, cell)
                        .ifPresent(given -> puzzle.give(given.row(), given.column(), given.digit())));
        forEachCell(
                json.find("entered"),
                shape,
                (cell, field) -> digit(field, shape, cell)
                        .ifPresent(own -> field.making(() -> puzzle.enter(own.row(), own.column(), own.digit()))));
        forEachCell(
                json.find("erased"),
                shape,
                (cell, field) -> field.list(digit -> digit.between(1, shape.digits()))
                        .forEach(digit -> puzzle.erase(shape.rowOf(cell), shape.columnOf(cell), digit)));
        Map<String, Integer> cells = new HashMap<>();
        IntStream.range(0, shape.cellCount()).forEach(cell -> cells.put(name(shape, cell), cell));
        for (JsonField field : json.list("clues", clue -> clue)) {
            Puzzle.ExtraClue clue = clue(field, cells);
            field.making(() -> puzzle.clue(clue));
        }
        Puzzle read = puzzle.build();
        return json.making(() -> PuzzleKind.of(read).checked(read));
    }

    /** So that every command takes such a puzzle, alone or in a saved solve. */
    @Override
    public Optional<Passage.Reading> claim(Object value, ReadContext context) {
        if (!(value instanceof Map<?, ?> fields
                && Words.spelling(kind).equals(fields.get("kind"))
                && fields.keySet().containsAll(List.of("width", "height"))
                && fields.keySet().stream().allMatch(name -> readsField(name.toString())))) {
            return Optional.empty();
        }
        return Optional.of(warnings -> {
            try {
                return read(new JsonField(value));
            } catch (PencilmarkException e) {
                throw new FormatException(String.valueOf(e.getMessage()));
            }
        });
    }

    @Override
    public boolean readsField(String name) {
        return FIELDS.contains(name);
    }

    private static boolean hasBoxes(Kind kind) {
        return kind == Shape.CLASSIC.kind();
    }

    private static Shape shape(JsonField json) {
        Kind kind = json.get("kind").choice(Kind.values());
        int width = json.get("width").between(1, kind.longestSide());
        int height = json.get("height").between(1, kind.longestSide());
        Optional<Integer> boxHeight = json.find("boxHeight").map(field -> field.between(1, height));
        if (boxHeight.isPresent() && !(hasBoxes(kind) && width == height && width % boxHeight.get() == 0)) {
            throw json.error("a " + width + "x" + height + " " + kind.noun() + " has no boxes of "
                    + Words.count(boxHeight.get(), "row"));
        }
        Shape shape = json.making(() ->
                boxHeight.map(rows -> new Shape(rows, width / rows)).orElseGet(() -> Shape.of(kind, width, height)));
        boolean fewest = json.find("fewest").filter(JsonField::flag).isPresent();
        if (fewest && !PuzzleKind.of(kind).hasNamelessDigits()) {
            throw json.error("a " + kind.noun() + " has no colours to use the fewest of; remove \"fewest\"");
        }
        return fewest ? shape.withFewestDigits() : shape;
    }

    private static void forEachCell(Optional<JsonField> list, Shape shape, BiConsumer<Integer, JsonField> read) {
        list.ifPresent(field -> {
            List<JsonField> items = field.list(item -> item);
            if (items.size() != shape.cellCount()) {
                throw field.error(
                        "expected an item for each of the " + shape.cellCount() + " cells, found " + items.size());
            }
            IntStream.range(0, items.size()).forEach(cell -> read.accept(cell, items.get(cell)));
        });
    }

    private static Optional<Candidate> digit(JsonField field, Shape shape, int cell) {
        int digit = field.between(0, shape.digits());
        return digit == 0 ? Optional.empty() : Optional.of(shape.candidate(cell, digit));
    }

    /** Those that are entered, or else the givens; empty if there are none. */
    private static Optional<int[]> digits(Puzzle puzzle, boolean entered) {
        Shape shape = puzzle.shape();
        int[] digits = new int[shape.cellCount()];
        boolean any = false;
        for (int cell = 0; cell < digits.length; cell++) {
            int row = shape.rowOf(cell);
            int column = shape.columnOf(cell);
            digits[cell] = puzzle.isEntered(row, column) == entered ? puzzle.digit(row, column) : 0;
            any |= digits[cell] != 0;
        }
        return any ? Optional.of(digits) : Optional.empty();
    }

    private static int[] erased(Puzzle puzzle, int row, int column) {
        return IntStream.rangeClosed(1, puzzle.shape().digits())
                .filter(digit -> puzzle.digit(row, column) == 0 && !puzzle.allows(row, column, digit))
                .toArray();
    }

    private static Map<String, Object> clue(Puzzle.ExtraClue clue, Shape shape) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", clue.name());
        fields.put(
                "groups",
                clue.groups().stream()
                        .map(group ->
                                group.stream().map(cell -> name(shape, cell)).toList())
                        .toList());
        fields.put("values", clue.values());
        return fields;
    }

    private static Puzzle.ExtraClue clue(JsonField json, Map<String, Integer> cells) {
        json.requireAmong(List.of("name", "groups", "values"));
        List<List<Integer>> groups = json.list(
                "groups",
                group -> group.list(cell -> Optional.ofNullable(cells.get(cell.text()))
                        .orElseThrow(() -> cell.expected("the name of a cell of this grid"))));
        return new Puzzle.ExtraClue(json.get("name").text(), groups, json.list("values", JsonField::integer));
    }

    private static String name(Shape shape, int cell) {
        return shape.candidate(cell, 1).cell();
    }
}
