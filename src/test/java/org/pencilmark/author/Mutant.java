package org.pencilmark.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleCondition;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.rules.pack.RuleLibrary;

/** A rule file with one condition, or one test of a pattern, dropped or altered. */
record Mutant(String file, String site, String change, String text) {
    private static final Pattern VARIABLE = Pattern.compile("(\\$\\w+)\\s*:");
    private static final Pattern PART =
            Pattern.compile("[=!<>]=|(?<![-=])[<>]|!|(?<![\\w.$])\\d+\\b|\\b(common|without|within)(?=\\()");
    private static final Map<String, String> ALTERED = Map.of(
            "==",
            "!=",
            "!=",
            "==",
            ">=",
            ">",
            "<=",
            "<",
            ">",
            ">=",
            "<",
            "<=",
            "!",
            "",
            "common",
            "plus",
            "without",
            "plus",
            "within",
            "intersects");

    /** Every mutant of a built-in file. Some do not compile. */
    static List<Mutant> of(String label, List<RuleInfo> rules) {
        RuleFile file = new RuleFile(label, RuleLibrary.builtInText(label).orElseThrow());
        String text = file.text();
        List<Mutant> mutants = new ArrayList<>();
        for (RuleInfo rule : rules) {
            for (RuleCondition condition : RuleCondition.of(file, rule.name())) {
                RuleCondition.Span span = condition.span();
                if (!VARIABLE.matcher(span.in(text)).find()) {
                    mutants.add(replacing(file, span, span.start(), span.end(), ""));
                }
                List<RuleCondition.Span> tests = condition.tests();
                for (int i = 0; i < tests.size(); i++) {
                    if (!VARIABLE.matcher(tests.get(i).in(text)).lookingAt()) {
                        boolean last = i == tests.size() - 1;
                        mutants.add(replacing(
                                file,
                                tests.get(i),
                                last && i > 0
                                        ? tests.get(i - 1).end()
                                        : tests.get(i).start(),
                                last ? tests.get(i).end() : tests.get(i + 1).start(),
                                ""));
                    }
                }
                Matcher part =
                        PART.matcher(text).region(span.start(), span.end()).useTransparentBounds(true);
                while (part.find()) {
                    String altered = ALTERED.containsKey(part.group())
                            ? ALTERED.get(part.group())
                            : "" + (Integer.parseInt(part.group()) + 1);
                    mutants.add(replacing(
                            file,
                            tests.stream()
                                    .filter(test -> test.start() <= part.start() && part.start() < test.end())
                                    .findFirst()
                                    .orElse(span),
                            part.start(),
                            part.end(),
                            altered));
                }
            }
        }
        return mutants;
    }

    private static Mutant replacing(RuleFile file, RuleCondition.Span site, int start, int end, String with) {
        String text = file.text();
        return new Mutant(
                file.label(),
                site.in(text).replaceAll("\\s+", " ").replaceFirst("^\\$\\w+ : (\\w+\\(\\) from )?", ""),
                with.isEmpty() ? "dropped" : "with " + with + " for " + text.substring(start, end),
                text.substring(0, start) + with + text.substring(end));
    }

    @Override
    public String toString() {
        return file + ": " + site + ", " + change;
    }
}
