package org.pencilmark.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.syntax.RuleCondition;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.rules.syntax.Token;

/** A rule file with one condition, or one test of a pattern, dropped or altered. */
record Mutant(String file, String site, String change, String text) {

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

    /** Every mutant of a built-in file. Some do not compile. The shared rules that it extends are mutated as part of it. */
    static List<Mutant> of(String label) {
        String own = RuleModule.builtInText(label).orElseThrow();
        List<String> parents = SyntaxTree.read(label, own).rules().stream()
                .flatMap(rule -> rule.parent().stream())
                .toList();
        SyntaxTree shared = SyntaxTree.read(
                        "", RuleModule.builtInText(RuleCompiler.SHARED_RULES).orElseThrow())
                .without(rule -> !parents.contains(rule.name()));
        SyntaxTree file = SyntaxTree.read(label, own + (shared.rules().isEmpty() ? "" : shared.text()));
        List<Mutant> mutants = new ArrayList<>();
        file.rules().forEach(rule -> rule.conditions().forEach(condition -> addMutants(file, condition, mutants)));
        return mutants;
    }

    private static void addMutants(SyntaxTree file, RuleCondition condition, List<Mutant> mutants) {
        List<Token> whole = condition.tokens();
        if (Token.before(whole, ":").isEmpty()) {
            mutants.add(replacing(file, whole, start(whole), Token.endOf(whole), ""));
        }
        List<List<Token>> tests = condition.tests();
        for (int i = 0; i < tests.size(); i++) {
            List<Token> test = tests.get(i);
            if (!Token.at(test, 1).is(":")) {
                boolean last = i == tests.size() - 1;
                mutants.add(replacing(
                        file,
                        test,
                        last && i > 0 ? Token.endOf(tests.get(i - 1)) : start(test),
                        last ? Token.endOf(test) : start(tests.get(i + 1)),
                        ""));
            }
        }
        Matcher part = PART.matcher(file.text())
                .region(start(whole), Token.endOf(whole))
                .useTransparentBounds(true);
        while (part.find()) {
            String altered = ALTERED.containsKey(part.group())
                    ? ALTERED.get(part.group())
                    : "" + (Integer.parseInt(part.group()) + 1);
            List<Token> site = tests.stream()
                    .filter(test -> start(test) <= part.start() && part.start() < Token.endOf(test))
                    .findFirst()
                    .orElse(whole);
            mutants.add(replacing(file, site, part.start(), part.end(), altered));
        }
    }

    private static int start(List<Token> tokens) {
        return tokens.get(0).start();
    }

    private static Mutant replacing(SyntaxTree file, List<Token> site, int start, int end, String with) {
        String text = file.text();
        return new Mutant(
                file.label(),
                SyntaxTree.inOneLine(file.textOf(site)).replaceFirst("^\\$\\w+ : (\\w+\\(\\) from )?", ""),
                with.isEmpty() ? "dropped" : "with " + with + " for " + text.substring(start, end),
                text.substring(0, start) + with + text.substring(end));
    }

    @Override
    public String toString() {
        return file + ": " + site + ", " + change;
    }
}
