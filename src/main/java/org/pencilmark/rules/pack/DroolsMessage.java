package org.pencilmark.rules.pack;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Words;

/**
 * An error in Drools' own words, which is shown only when the checks have no better account of it.
 *
 * @param line 0 unless it is one of a rule file
 */
record DroolsMessage(String text, int line) {
    private static final int LONGEST = 300;

    /** Drools names the culprit but often no line; these find the name, so that it can be looked up in the file. */
    private static final List<Pattern> CULPRITS = Stream.of(
                    "Analyse Expression (?:_this\\.)?([\\w$]+)",
                    "symbol:\\s+\\w+ ([\\w$]+)",
                    "([\\w$]+) cannot be resolved",
                    "(?:[Mm]ethod|invoke|variable|constructor|field) '?([\\w$]+)",
                    "class:? '?([\\w$.]+)",
                    "import ([\\w$.]+)",
                    "expression: ([\\w$]+)",
                    "'([^']+)'")
            .map(Pattern::compile)
            .toList();

    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/|//[^\n]*", Pattern.DOTALL);
    private static final Pattern UNEXPECTED = Pattern.compile("(?:mismatched|at|extraneous) input '([^']*)'");
    private static final Pattern GENERATED =
            Pattern.compile("Lambda\\w*[0-9A-F]{8}|DSL|org\\.drools|Syntax error|Parse error|Cannot invoke \"|\\bvar_");

    /** The offset of what it names, between two offsets of the file. */
    OptionalInt culprit(RuleFile file, int from, int to) {
        String code = COMMENT.matcher(file.text())
                .replaceAll(comment -> " ".repeat(comment.group().length()));
        for (Pattern culprit : CULPRITS) {
            Matcher named = culprit.matcher(text);
            if (named.find()) {
                Matcher use = Pattern.compile("(?<![\\w$])" + Pattern.quote(named.group(1)) + "(?![\\w$])")
                        .matcher(code)
                        .region(from, to);
                if (use.find()) {
                    return OptionalInt.of(use.start());
                }
            }
        }
        return OptionalInt.empty();
    }

    /** The complaint without what belongs to the parser or to the generated Java. */
    String message() {
        Matcher unexpected = UNEXPECTED.matcher(text);
        if (unexpected.find()) {
            return unexpected.group(1).matches("<eof>|<EOF>|")
                    ? "the file ends too soon; add the missing `end`, bracket or quote"
                    : Words.quote(unexpected.group(1))
                            + " does not belong here; remove it, or add what is missing before it";
        }
        String plain = text.replaceAll("(?s)\\n\\s*(Problem stacktrace|at [\\w.$]+\\(|location:).*", "")
                .replaceAll("\\[ERR \\d+] (Line \\d+:\\d+ )?|[\\w.]+(ErrorResult|Error|Exception): |_this\\.", "")
                .replaceAll("\\b(org\\.pencilmark\\.facts|java\\.lang)\\.", "")
                .replace("Unable to Analyse Expression", "cannot work out")
                .replaceAll("\\s+", " ")
                .strip();
        if (GENERATED.matcher(plain).find()) {
            return "this rule cannot be compiled as it is written; take its conditions out one by one to find the"
                    + " cause, and name each computed value with `from`";
        }
        return "this does not compile: "
                + Words.printable(plain.length() > LONGEST ? plain.substring(0, LONGEST) + "..." : plain);
    }
}
