package org.pencilmark.format;

import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** Finds the puzzles in a value of JSON, however deep they are. */
record JsonSearch(JsonTree tree, List<TextLine> lines, List<JsonFormat> formats, ReadContext context) {
    private static final int SHORTEST_PUZZLE = 16;
    private static final Pattern PUZZLE_FIELD =
            Pattern.compile("(?i)(?:puzzle|grid|board|quiz(?:ze)?|sudoku|mission|question|problem)s?");
    private static final Pattern SOLUTION_FIELD = Pattern.compile("(?i).*(?:solution|solved|answer|goal).*");

    /** A puzzle, and the value that holds it. */
    private record Find(Object value, Kind kind, Passage.Reading reading) {}

    /** Each has the lines from its own first one on. */
    List<Passage> passages() {
        List<Find> finds = find(tree.value(), true);
        return IntStream.range(0, finds.size())
                .mapToObj(i -> {
                    int from = finds.size() == 1 ? 0 : tree.rowOf(finds.get(i).value);
                    int to = i + 1 == finds.size() ? lines.size() : from + 1;
                    return new Passage(finds.get(i).kind, lines.subList(from, to), finds.get(i).reading);
                })
                .toList();
    }

    /** Where a puzzle is expected, a string that is none is an error. Elsewhere it is a name or a remark. */
    private List<Find> find(Object value, boolean expected) {
        for (JsonFormat format : formats) {
            Optional<Passage.Reading> reading = format.claim(value, context);
            if (reading.isPresent()) {
                Find find = new Find(value, format.kind(), reading.get());
                return List.of(value instanceof Map<?, ?> fields ? beside(find, fields, format::readsField) : find);
            }
        }
        if (value instanceof String text) {
            return expected || text.length() >= SHORTEST_PUZZLE ? inText(text, expected) : List.of();
        } else if (value instanceof List<?> items) {
            return inList(items, expected);
        }
        return value instanceof Map<?, ?> fields ? inObject(fields) : List.of();
    }

    /** An item with no puzzle, among others that have one, is an error. */
    private List<Find> inList(List<?> items, boolean expected) {
        List<List<Find>> each = items.stream().map(item -> find(item, expected)).toList();
        if (each.stream().allMatch(List::isEmpty)) {
            return List.of();
        }
        Passage.Reading none = warnings -> {
            throw new FormatException("this item of the list holds no puzzle, as the others do");
        };
        return IntStream.range(0, items.size())
                .boxed()
                .flatMap(i -> each.get(i).isEmpty()
                        ? Stream.of(new Find(items.get(i), Kind.DEFAULT, none))
                        : each.get(i).stream())
                .toList();
    }

    private List<Find> inObject(Map<?, ?> fields) {
        Map<String, List<Find>> found = new LinkedHashMap<>();
        for (boolean named : List.of(true, false)) {
            boolean wanted = found.isEmpty();
            fields.forEach((name, value) -> {
                if (wanted
                        && PUZZLE_FIELD.matcher("" + name).matches() == named
                        && !SOLUTION_FIELD.matcher("" + name).matches()) {
                    found.put("" + name, find(value, named));
                }
            });
            found.values().removeIf(List::isEmpty);
        }
        return found.values().stream()
                .flatMap(List::stream)
                .map(find -> beside(find, fields, found::containsKey))
                .toList();
    }

    private List<Find> inText(String text, boolean expected) {
        Expected said = context.expected();
        TextEntries entries = new TextEntries(
                new StringReader(text),
                "",
                new Expected(context.box(), said.format(), said.kind(), said.colours()),
                context.formats(),
                false);
        return Stream.generate(entries::next)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .filter(entry -> expected || entry instanceof Entry.Valid)
                .map(entry -> new Find(text, entry.kind(), warnings -> {
                    if (entry instanceof Entry.Valid valid) {
                        valid.warnings().forEach(warning -> warnings.add(withoutPlace(warning)));
                        return valid.puzzle();
                    }
                    throw new FormatException(withoutPlace(((Entry.Invalid) entry).error()));
                }))
                .toList();
    }

    private static String withoutPlace(String message) {
        return message.replaceFirst("^(?::\\d+)?: (?:warning: )?", "");
    }

    /** The find, checked against those fields of its object that are not read. */
    private static Find beside(Find find, Map<?, ?> fields, Predicate<String> isRead) {
        return new Find(find.value, find.kind, warnings -> {
            Puzzle puzzle = find.reading.read(warnings);
            fields.forEach((name, value) -> {
                if (!isRead.test("" + name)
                        && !SOLUTION_FIELD.matcher("" + name).matches()) {
                    passOver("" + name, value, puzzle, warnings);
                }
            });
            return puzzle;
        });
    }

    private static void passOver(String name, Object value, Puzzle puzzle, Warnings warnings) {
        if (List.of(false, "", List.of(), Map.of()).contains(value)) {
            return;
        }
        boolean compound = value instanceof List || value instanceof Map;
        if (Prose.namesVariant(name) && !(value instanceof String text && text.matches("(?i)classic|standard|none"))) {
            throw new FormatException(
                    "the field " + Words.quote(name) + " may change the rules, and is not read; remove it,"
                            + " and give any such clues as lines before the puzzle, such as: variant: diagonal");
        } else if (compound || name.toLowerCase(Locale.ROOT).contains("box")) {
            warnings.add("the field " + Words.quote(name) + " is passed over");
        } else if (value instanceof String text) {
            Remarks.check(text, puzzle, warnings);
        }
    }
}
