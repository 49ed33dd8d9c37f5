package org.pencilmark.rules.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.RuleInfo.Role;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.drools.DroolsCompiler;
import org.pencilmark.rules.syntax.RuleNode;
import org.pencilmark.rules.syntax.RuleNode.Annotation;
import org.pencilmark.rules.syntax.RulePackage;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.rules.syntax.Token;
import org.pencilmark.wording.RuleName;

/** Describes the rules of one file, from their names, annotations and comments, and reports what is wrong with those. */
record RuleHeaders(SyntaxTree file, RulePackage siblings, Problems problems) {
    private static final String DEFAULT_FAMILY = "custom";
    private static final List<String> ANNOTATIONS = List.of(
            "cost",
            "family",
            "alias",
            "incremental",
            "oneDigit",
            "constraint",
            "contradiction",
            "dear",
            "side",
            "kind",
            "clue");
    private static final List<String> ROLES = List.of("cost", "constraint", "contradiction");
    private static final List<String> COLLECTING = List.of("collect", "accumulate", "acc", "groupby");

    static String packageOf(SyntaxTree file) {
        return file.packageName().isEmpty() ? DroolsCompiler.DEFAULT_PACKAGE : file.packageName();
    }

    static Role roleOf(RuleNode rule) {
        if (rule.has("cost")) {
            return Role.TECHNIQUE;
        }
        return rule.has("constraint") ? Role.CONSTRAINT : rule.has("contradiction") ? Role.CONTRADICTION : Role.HELPER;
    }

    /** A disabled helper is left out: it only lends its conditions to the rules that extend it. */
    Stream<RuleInfo> read() {
        Kind kind = kind();
        return file.rules().stream()
                .filter(rule -> !rule.isDisabled() || roleOf(rule) != Role.HELPER)
                .map(rule -> describe(kind, rule));
    }

    /** One rule's {@code @kind} holds for its whole file. */
    private Kind kind() {
        List<String> known = Stream.of(Kind.values()).map(Words::spelling).toList();
        String chosen = "";
        for (RuleNode rule : file.rules()) {
            if (!rule.has("kind")) {
                continue;
            }
            String name = RuleName.slug(file.annotationText(rule, "kind"));
            if (!known.contains(name)) {
                String advice = Words.suggestion(name, known).orElse("choose " + Words.or(known));
                report(rule, "kind", "unknown kind " + Words.quote(name) + "; " + advice);
            } else if (chosen.isEmpty() || chosen.equals(name)) {
                chosen = name;
            } else {
                report(rule, "kind", "this file's rules are for " + chosen + "; move this one to a file of its own");
            }
        }
        return chosen.isEmpty() ? Kind.DEFAULT : Kind.valueOf(chosen.toUpperCase(Locale.ROOT));
    }

    private RuleInfo describe(Kind kind, RuleNode rule) {
        checkAnnotations(rule);
        checkConclusion(rule);
        Role role = roleOf(rule);
        String group = RuleName.slug(file.annotationText(rule, role == Role.CONSTRAINT ? "constraint" : "family"));
        if (role == Role.CONSTRAINT && group.isEmpty()) {
            report(rule, "constraint", "a constraint needs a name, such as @constraint(\"diagonal\")");
        }
        if (role == Role.TECHNIQUE && RuleName.of(rule.name()).technique().isEmpty()) {
            report(rule, "the rule's name needs a letter or a digit before any colon: it names the technique");
        }
        Set<String> names = siblings.namesBeforeBrackets(rule);
        checkParts(kind, names, rule);
        // If the text leaves it open what a helper inserts, it is run wherever any of its facts could be needed.
        Optional<List<String>> inserted = rule.insertedTypes()
                .filter(types ->
                        types.stream().noneMatch(type -> SuppliedFacts.isDerived(type) && siblings.declares(type)));
        List<String> derives = SuppliedFacts.DERIVED_NAMES.stream()
                .filter(type -> role == Role.HELPER
                        && inserted.map(types -> types.contains(type)).orElse(true))
                .toList();
        return new RuleInfo(
                packageOf(file),
                rule.name(),
                role,
                kind,
                group.isEmpty() ? DEFAULT_FAMILY : group,
                number(rule, "cost", 0),
                rule.has("incremental"),
                role == Role.TECHNIQUE && rule.has("oneDigit"),
                names.stream()
                        .filter(name -> Character.isUpperCase(name.charAt(0)))
                        .toList(),
                COLLECTING.stream().anyMatch(names::contains),
                derives,
                role == Role.HELPER
                        && (derives.isEmpty()
                                || inserted.filter(derives::containsAll).isEmpty()),
                number(rule, "dear", 0),
                (int) number(rule, "side", RuleInfo.ANY_SIDE),
                namesIn(rule, "alias"),
                namesIn(rule, "clue"),
                ClueNames.readBy(rule, siblings),
                role == Role.TECHNIQUE || role == Role.CONSTRAINT ? file.commentAbove(rule) : "",
                file.label(),
                file.lineAt(rule.start()));
    }

    private List<String> namesIn(RuleNode rule, String annotation) {
        return Stream.of(file.annotationText(rule, annotation).split(",", -1))
                .map(RuleName::slug)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private void checkAnnotations(RuleNode rule) {
        List<String> names = rule.annotations().stream().map(Annotation::name).toList();
        for (String name : names) {
            if (!ANNOTATIONS.contains(name)) {
                Words.suggestion(name, ANNOTATIONS)
                        .ifPresent(hint -> report(rule, name, "unknown annotation @" + name + "; " + hint));
            } else if (Collections.frequency(names, name) > 1) {
                report(rule, name, "the rule has @" + name + " twice; keep one");
            }
        }
        if (ROLES.stream().filter(names::contains).count() > 1) {
            report(rule, "a rule takes only one of @cost, @constraint and @contradiction");
        }
        if (rule.has("clue") && rule.has("constraint")) {
            report(rule, "clue", "a clue turns on the constraint with its name by itself; remove @clue");
        } else if (rule.has("clue") && namesIn(rule, "clue").isEmpty()) {
            report(rule, "clue", "@clue needs the name of a clue or a variant, such as @clue(\"cage\")");
        }
    }

    /** What the consequence makes must be inserted, and must suit the rule's role. */
    private void checkConclusion(RuleNode rule) {
        List<Token> all = Token.all(rule.consequence()).toList();
        List<Token> conclusions = new ArrayList<>();
        Set<String> made = new HashSet<>();
        boolean passedOn = all.stream().anyMatch(token -> token.text().contains("insert"));
        for (int i = 0; i + 1 < all.size(); i++) {
            boolean created = all.get(i).is("new")
                    && all.get(i + 1).is("Deduction", "Contradiction", "House")
                    && Token.at(all, i + 2).is("(");
            if (created || (all.get(i).is("Require") && all.get(i + 1).is("."))) {
                conclusions.add(all.get(i));
                made.add(all.get(created ? i + 1 : i).text());
                passedOn |= Token.at(all, i - 1).is("(") && Token.at(all, i - 2).isWord();
            }
        }
        if (!conclusions.isEmpty() && !passedOn) {
            problems.add(file, conclusions.get(0).start(), "the rule's conclusion is lost; wrap it in insert(...)");
        }
        checkRole(rule, made);
    }

    private void checkRole(RuleNode rule, Set<String> made) {
        if ((made.contains("House") || made.contains("Require")) && !rule.has("constraint")) {
            report(
                    rule,
                    "a rule that adds a house or a requirement needs a name for --variant, such as @constraint(\"diagonal\")");
        }
        boolean meansCost = rule.annotations().stream()
                .anyMatch(annotation ->
                        Words.suggestion(annotation.name(), List.of("cost")).isPresent());
        if (made.contains("Deduction") && !rule.has("cost") && !meansCost) {
            report(rule, "a rule that deduces needs a cost under its name, such as @cost(4.5)");
        }
    }

    private void checkParts(Kind kind, Set<String> matched, RuleNode rule) {
        for (Kind other : Kind.values()) {
            String advice = "; write @kind(\"" + Words.spelling(other) + "\") under the rule's name";
            PuzzleKind.of(other).partTypes().stream()
                    .map(Class::getSimpleName)
                    .filter(type -> other != kind && matched.contains(type) && !siblings.declares(type))
                    .findFirst()
                    .ifPresent(type -> report(rule, "only a " + other.noun() + " has a " + type + advice));
        }
    }

    private double number(RuleNode rule, String annotation, double otherwise) {
        String text = file.annotationText(rule, annotation);
        if (isNumber(text)) {
            return Double.parseDouble(text);
        }
        if (rule.has(annotation)) {
            String example = "@" + annotation + (annotation.equals("side") ? "(9)" : "(4.5)");
            String advice = " takes a number from 0 to 999, such as " + example + ", not " + Words.quote(text);
            report(rule, annotation, "@" + annotation + advice);
        }
        return otherwise;
    }

    /** Up to three digits on either side of the point, and no leading zero, which Java would take for octal. */
    private static boolean isNumber(String text) {
        String[] parts = text.split("\\.", 2);
        return Stream.of(parts)
                        .allMatch(part -> !part.isEmpty()
                                && part.length() <= 3
                                && part.chars().allMatch(c -> c >= '0' && c <= '9'))
                && (parts[0].length() == 1 || parts[0].charAt(0) != '0');
    }

    private void report(RuleNode rule, String cause) {
        problems.add(file, file.startOfLine(file.lineAt(rule.start())), cause);
    }

    private void report(RuleNode rule, String annotation, String cause) {
        problems.add(file, rule.annotation(annotation).orElseThrow().offset(), cause);
    }
}
