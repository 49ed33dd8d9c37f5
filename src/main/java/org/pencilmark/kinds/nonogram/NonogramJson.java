package org.pencilmark.kinds.nonogram;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.JsonFormat;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Words;

/** A nonogram as an object with lists of the rows' and the columns' clues, under names such as "rows" or "col_clues". */
record NonogramJson() implements JsonFormat {
    private static final Pattern ROWS = Pattern.compile("(?i)rows?[_-]?(?:clues?|hints?)?");
    private static final Pattern COLUMNS = Pattern.compile("(?i)col(?:umn)?s?[_-]?(?:clues?|hints?)?");

    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    @Override
    public boolean readsField(String name) {
        return ROWS.matcher(name).matches() || COLUMNS.matcher(name).matches();
    }

    @Override
    public Optional<Passage.Reading> claim(Object value, ReadContext context) {
        if (!(value instanceof Map<?, ?> fields)) {
            return Optional.empty();
        }
        return list(fields, COLUMNS).map(columns -> warnings -> {
            if (fields.keySet().stream().anyMatch(name -> name.toString().matches("(?i)colou?rs|palette"))) {
                throw new FormatException(RunLengths.COLOURED);
            }
            List<?> rows = list(fields, ROWS)
                    .orElseThrow(() -> new FormatException("this nonogram needs a list \"rows\" beside its columns"));
            return new Nonogram(clues(rows, fields.get("height"), "row"), clues(columns, fields.get("width"), "column"))
                    .toPuzzle();
        });
    }

    private static Optional<List<?>> list(Map<?, ?> fields, Pattern name) {
        return fields.entrySet().stream()
                .filter(field -> name.matcher(field.getKey().toString()).matches() && field.getValue() instanceof List)
                .findFirst()
                .map(field -> (List<?>) field.getValue());
    }

    /** A line's clue is a list of numbers, one number, or a string such as "1 2". */
    private static List<List<Integer>> clues(List<?> lines, @Nullable Object size, String noun) {
        if (size != null && !size.toString().equals("" + lines.size())) {
            throw new FormatException("this nonogram lists " + Words.count(lines.size(), noun) + ", but its size says "
                    + Words.quote(size.toString()));
        }
        return lines.stream()
                .map(line -> (line instanceof List<?> runs ? runs : List.of(line))
                        .stream().flatMap(run -> runs(run).stream()).toList())
                .toList();
    }

    private static List<Integer> runs(Object run) {
        String text = run instanceof Double ? run.toString().replaceFirst("\\.0$", "") : run.toString();
        if (!(run instanceof String || text.matches("\\d+"))) {
            throw new FormatException(Words.quote(text) + " is not the length of a run; write whole numbers");
        }
        return RunLengths.runs(text, 0);
    }
}
