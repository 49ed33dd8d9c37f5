package org.pencilmark.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** What is wrong with some rule files, in the author's terms: never generated Java or a stack trace. */
final class Problems {
    private static final int MOST_SHOWN = 10;
    private static final int LONGEST = 300;

    /** Drools names the culprit but often no line; these find the name, so that it can be looked up in the file. */
    private static final List<Pattern> CULPRITS = Stream.of(
                    "Analyse Expression (?:_this\\.)?([\\w$]+)",
                    "symbol:\\s+\\w+ ([\\w$]+)",
                    "([\\w$]+) cannot be resolved",
                    "[Mm]ethod '?([\\w$]+)",
                    "Unknown field ([\\w$]+)",
                    "class:? '?([\\w$.]+)",
                    "expression: ([\\w$]+)",
                    "'([^']+)'")
            .map(Pattern::compile)
            .toList();

    private static final Pattern HIDDEN_FIELD = Pattern.compile("The field \\w+\\.(\\w+) is not visible");
    private static final Pattern UNRESOLVED = Pattern.compile("(\\$\\w+) cannot be resolved");

    private final Set<String> found = new LinkedHashSet<>();

    void add(String source, String cause) {
        found.add(source + ": " + cause);
    }

    /** A line below 1 means that Drools gave none. */
    void addFromDrools(RuleFile file, int line, String message) {
        Matcher unresolved = UNRESOLVED.matcher(message);
        if (unresolved.find()) {
            // Drools loses the variable when it tries to index such a comparison.
            Matcher trap = Pattern.compile(
                            "[(,]\\s*\\w+\\.[\\w.()$]*" + Pattern.quote(unresolved.group(1)) + "[\\w.()$]*\\s*[=!<>]")
                    .matcher(withoutComments(file.text()));
            if (trap.find()) {
                add(
                        file.at(file.lineAt(trap.end())),
                        "Drools cannot compile a comparison that starts with a field and passes it "
                                + unresolved.group(1)
                                + "; start with the variable, as in $a.digits.common(digits).size == 1");
                return;
            }
        }
        add(file.at(line > 0 ? line : lineOfCulprit(file, message)), tidy(message) + remedy(file, message));
    }

    private static String remedy(RuleFile file, String message) {
        if (message.contains("Unable to find class") && !file.text().contains("org.pencilmark.facts")) {
            return "; start the file with: import org.pencilmark.facts.*;";
        }
        Matcher field = HIDDEN_FIELD.matcher(message);
        return field.find()
                ? "; after `then`, write " + field.group(1) + "()"
                : message.contains("<eof>") ? "; is an `end` missing?" : "";
    }

    private static int lineOfCulprit(RuleFile file, String message) {
        String code = withoutComments(file.text());
        Matcher field = HIDDEN_FIELD.matcher(message);
        if (field.find()) {
            Matcher use = Pattern.compile("\\bthen\\b.*?\\." + field.group(1) + "\\b(?!\\()", Pattern.DOTALL)
                    .matcher(code);
            return use.find() ? file.lineAt(use.end()) : 0;
        }
        for (Pattern culprit : CULPRITS) {
            Matcher named = culprit.matcher(message);
            if (named.find()) {
                Matcher use = Pattern.compile("(?<![\\w$])" + Pattern.quote(named.group(1)) + "(?![\\w$])")
                        .matcher(code);
                if (use.find()) {
                    return file.lineAt(use.start());
                }
            }
        }
        return 0;
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new PencilmarkException(found.stream().limit(MOST_SHOWN).collect(Collectors.joining("\n")));
        }
    }

    private static String withoutComments(String text) {
        return Pattern.compile("/\\*.*?\\*/|//[^\n]*", Pattern.DOTALL)
                .matcher(text)
                .replaceAll(comment -> " ".repeat(comment.group().length()));
    }

    private static String tidy(String message) {
        String text = message.replaceAll("(?s)\\n\\s*(Problem stacktrace|at [\\w.$]+\\(|location:).*", "")
                .replaceAll("\\[ERR \\d+] (Line \\d+:\\d+ )?|\\w+(ErrorResult|Error|Exception): ", "")
                .replaceAll("\\b(org\\.pencilmark\\.facts|java\\.lang)\\.", "")
                .replaceAll("\\s+", " ")
                .strip();
        return Words.printable(text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text);
    }
}
