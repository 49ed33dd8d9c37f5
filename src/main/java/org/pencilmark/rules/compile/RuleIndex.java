package org.pencilmark.rules.compile;

import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.rules.RuleInfo;

/**
 * The table of contents of a set of compiled rules. It lets each package stay unloaded until a puzzle needs it. Only the
 * build that wrote it reads it, so its columns may change freely.
 *
 * @param build the version and the fingerprint of the code that the rules were compiled against
 * @param models the generated class of each package
 */
public record RuleIndex(String build, Map<String, String> models, List<RuleInfo> rules) {
    public static final String PATH = "META-INF/pencilmark/rules.tsv";

    /** They stand for a tab and a line feed within a field. Splitting is then enough, and a CSV parser would slow down every start. */
    private static final char TAB = 0x1F;

    private static final char LINE_FEED = 0x1E;
    private static final String COMMENT = "# ";

    byte[] toBytes() {
        List<Map<String, Object>> rows = rules.stream().map(this::toRow).toList();
        StringJoiner text = new StringJoiner("\n").add(COMMENT + build);
        rows.stream().limit(1).forEach(row -> text.add(line(row.keySet())));
        rows.forEach(row -> text.add(line(row.values())));
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String line(Collection<?> fields) {
        return fields.stream()
                .map(field -> field.toString().replace('\t', TAB).replace('\n', LINE_FEED))
                .collect(Collectors.joining("\t"));
    }

    /** A column for each part of the record, under the part's name. */
    private Map<String, Object> toRow(RuleInfo rule) {
        Map<String, Object> row = new LinkedHashMap<>();
        for (RecordComponent part : RuleInfo.class.getRecordComponents()) {
            try {
                Object value = part.getAccessor().invoke(rule);
                row.put(
                        part.getName(),
                        value instanceof List<?> list
                                ? list.stream().map(Object::toString).collect(Collectors.joining(","))
                                : value);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        row.put("model", Objects.requireNonNull(models.get(rule.packageName())));
        return row;
    }

    static RuleIndex fromBytes(byte[] bytes) {
        String[] lines = new String(bytes, StandardCharsets.UTF_8).split("\n", -1);
        Map<String, Integer> columns = new HashMap<>();
        for (String name : lines.length > 1 ? lines[1].split("\t", -1) : new String[0]) {
            columns.put(name, columns.size());
        }
        Map<String, String> models = new HashMap<>();
        List<RuleInfo> rules = new ArrayList<>();
        for (int i = 2; i < lines.length; i++) {
            Row row = new Row(columns, List.of(lines[i].split("\t", -1)));
            models.put(row.get("packageName"), row.get("model"));
            rules.add(fromRow(row));
        }
        return new RuleIndex(lines[0].substring(COMMENT.length()), models, List.copyOf(rules));
    }

    private record Row(Map<String, Integer> columns, List<String> fields) {
        String get(String column) {
            return fields.get(Objects.requireNonNull(columns.get(column)))
                    .replace(TAB, '\t')
                    .replace(LINE_FEED, '\n');
        }
    }

    /** Not by reflection, which would slow down every start. */
    private static RuleInfo fromRow(Row row) {
        return new RuleInfo(
                row.get("packageName"),
                row.get("name"),
                RuleInfo.Role.valueOf(row.get("role")),
                Kind.valueOf(row.get("kind")),
                row.get("group"),
                Double.parseDouble(row.get("cost")),
                Boolean.parseBoolean(row.get("incremental")),
                Boolean.parseBoolean(row.get("oneDigit")),
                list(row.get("matches")),
                Boolean.parseBoolean(row.get("collects")),
                list(row.get("derives")),
                Boolean.parseBoolean(row.get("local")),
                Double.parseDouble(row.get("leastConsumerCost")),
                Integer.parseInt(row.get("side")),
                list(row.get("aliases")),
                list(row.get("clues")),
                list(row.get("reads")),
                row.get("definition"),
                row.get("file"),
                Integer.parseInt(row.get("line")));
    }

    private static List<String> list(String field) {
        return field.isEmpty() ? List.of() : List.of(field.split(",", -1));
    }
}
