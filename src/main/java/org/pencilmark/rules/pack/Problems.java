package org.pencilmark.rules.pack;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.PencilmarkException;

/** What is wrong with some rule files, in the author's terms: never generated Java or a stack trace. */
final class Problems {
    private static final int MOST_SHOWN = 10;
    private static final Pattern SOURCE = Pattern.compile("(.*):(\\d{1,9})", Pattern.DOTALL);

    private final List<RuleFile> files;
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    Problems() {
        this(List.of());
    }

    /** A problem in one of these files shows the line that it is in. */
    Problems(List<RuleFile> files) {
        this.files = files;
    }

    /** The source is a file's label, with or without a colon and a line. */
    void add(String source, String cause) {
        Matcher place = SOURCE.matcher(source);
        if (!place.matches()) {
            found.add(new Diagnostic(source, 0, 0, "", cause));
            return;
        }
        int line = Integer.parseInt(place.group(2));
        files.stream()
                .filter(file -> file.label().equals(place.group(1)))
                .findFirst()
                .ifPresentOrElse(
                        file -> add(file, startOfLine(file, line), cause),
                        () -> found.add(new Diagnostic(place.group(1), line, 0, "", cause)));
    }

    void add(RuleFile file, int offset, String cause) {
        String text = file.text();
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int end = text.indexOf('\n', start);
        String line = text.substring(start, end < 0 ? text.length() : end).stripTrailing();
        found.add(new Diagnostic(file.label(), file.lineAt(offset), offset - start + 1, line, cause));
    }

    /** The offset of the first character of a line that is not blank. A line past the end stands for the last. */
    static int startOfLine(RuleFile file, int line) {
        String text = file.text().stripTrailing();
        int offset = 0;
        for (int passed = 1; passed < line && text.indexOf('\n', offset) >= 0; passed++) {
            offset = text.indexOf('\n', offset) + 1;
        }
        while (offset < text.length() && (text.charAt(offset) == ' ' || text.charAt(offset) == '\t')) {
            offset++;
        }
        return offset;
    }

    boolean isEmpty() {
        return found.isEmpty();
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new PencilmarkException(found.stream()
                    .sorted(Comparator.comparing(Diagnostic::file)
                            .thenComparingInt(Diagnostic::line)
                            .thenComparingInt(Diagnostic::column))
                    .limit(MOST_SHOWN)
                    .toList());
        }
    }
}
