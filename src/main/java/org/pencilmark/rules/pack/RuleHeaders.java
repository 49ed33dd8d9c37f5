package org.pencilmark.rules.pack;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.pencilmark.facts.RuleName;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;

/** Reads what one rule file says about its rules: names, annotations, and the comment that defines each. */
public final class RuleHeaders {
    public static final String DEFAULT_PACKAGE = "defaultpkg";
    private static final String DEFAULT_FAMILY = "custom";
    private static final List<String> ANNOTATIONS =
            List.of("cost", "family", "alias", "incremental", "constraint", "contradiction", "dear", "side", "kind");

    private static final Pattern REQUIREMENT = Pattern.compile("new House\\(|Require\\.");
    private static final Pattern CONCLUSION = Pattern.compile("new (Deduction|Contradiction)|" + REQUIREMENT);
    private static final Pattern PASSED_ON = Pattern.compile("insert|\\w\\(\\s*(" + CONCLUSION + ")");

    private static final Pattern CONDITIONS = Pattern.compile("\\bwhen\\b.*?\\bthen\\b", Pattern.DOTALL);
    private static final Pattern BORROWS = Pattern.compile("\\b(query|extends)\\b");
    private static final Pattern MATCHED = Pattern.compile("\\b([A-Z]\\w*|collect|accumulate|acc|groupby)\\s*\\(");
    private static final Pattern CREATED = Pattern.compile("\\bnew\\s+(?:\\w+\\.)*(\\w+)\\s*\\(");

    /** The facts that only one kind has. */
    private static final Map<Kind, List<String>> PARTS =
            Map.of(Kind.NONOGRAM, List.of("Line"), Kind.SLITHERLINK, List.of("Square", "Dot", "Corner", "Loop"));

    private final RuleFile file;
    private final Problems problems;

    public RuleHeaders(RuleFile file, Problems problems) {
        this.file = file;
        this.problems = problems;
    }

    List<RuleInfo> read(Diagnosis diagnosis) {
        DrlParser parser = new DrlParser();
        PackageDescr parsed;
        try {
            parsed = parser.parse(false, file.text());
        } catch (DroolsParserException | RuntimeException | StackOverflowError e) {
            diagnosis.explainSyntax(file, new DroolsMessage("it cannot be read as a rule file", 0));
            return List.of();
        }
        if (parser.hasErrors()) {
            DroolsError first = parser.getErrors().get(0);
            int line = first.getLines().length > 0 ? first.getLines()[0] : 0;
            diagnosis.explainSyntax(file, new DroolsMessage(first.getMessage(), line));
            return List.of();
        }
        String packageName = parsed == null || parsed.getName().isEmpty() ? DEFAULT_PACKAGE : parsed.getName();
        List<RuleDescr> rules = parsed == null
                ? List.of()
                : parsed.getRules().stream().filter(RuleDescr::isRule).toList();
        Kind kind = kind(rules);
        return rules.stream().map(rule -> describe(packageName, kind, rule)).toList();
    }

    /** One rule's {@code @kind} holds for its whole file. */
    private Kind kind(List<RuleDescr> rules) {
        List<String> known = Stream.of(Kind.values()).map(Words::spelling).toList();
        int chosen = -1;
        for (RuleDescr rule :
                rules.stream().filter(rule -> rule.hasAnnotation("kind")).toList()) {
            String name = RuleName.slug(value(rule, "kind"));
            if (!known.contains(name)) {
                report(
                        rule,
                        "kind",
                        "unknown kind " + Words.quote(name) + "; "
                                + Words.suggestion(name, known).orElse("choose " + Words.or(known)));
            } else if (chosen >= 0 && chosen != known.indexOf(name)) {
                report(
                        rule,
                        "kind",
                        "this file's rules are for " + known.get(chosen) + "; move this one to a file of its own");
            } else {
                chosen = known.indexOf(name);
            }
        }
        return chosen < 0 ? Kind.SUDOKU : Kind.valueOf(known.get(chosen).toUpperCase(Locale.ROOT));
    }

    private RuleInfo describe(String packageName, Kind kind, RuleDescr rule) {
        String source = file.at(rule.getLine());
        for (String annotation : rule.getAnnotationNames()) {
            if (ANNOTATIONS.contains(annotation)
                    && rule.getAnnotation(annotation).isDuplicated()) {
                report(rule, annotation, "the rule has @" + annotation + " twice; keep one");
            } else if (!ANNOTATIONS.contains(annotation)) {
                Words.suggestion(annotation, ANNOTATIONS)
                        .ifPresent(hint -> report(rule, annotation, "unknown annotation @" + annotation + "; " + hint));
            }
        }
        RuleInfo.Role role = role(rule, source);
        String group = RuleName.slug(value(rule, role == RuleInfo.Role.CONSTRAINT ? "constraint" : "family"));
        if (role == RuleInfo.Role.CONSTRAINT && group.isEmpty()) {
            report(rule, "constraint", "a constraint needs a name, such as @constraint(\"diagonal\")");
        }
        if (role == RuleInfo.Role.TECHNIQUE
                && RuleName.of(rule.getName()).technique().isEmpty()) {
            problems.add(source, "the rule's name needs a letter or a digit before any colon: it names the technique");
        }
        List<String> matches = matches(rule);
        checkParts(kind, matches, source);
        return new RuleInfo(
                packageName,
                rule.getName(),
                role,
                kind,
                group.isEmpty() ? DEFAULT_FAMILY : group,
                role == RuleInfo.Role.TECHNIQUE ? number(rule, "cost") : 0,
                rule.hasAnnotation("incremental"),
                matches,
                role == RuleInfo.Role.HELPER
                        ? names(CREATED, String.valueOf(rule.getConsequence())).stream()
                                .filter(SuppliedFacts::isDerived)
                                .toList()
                        : List.of(),
                rule.hasAnnotation("dear") ? number(rule, "dear") : 0,
                rule.hasAnnotation("side") ? (int) number(rule, "side") : Integer.MAX_VALUE,
                Stream.of(value(rule, "alias").split(",", -1))
                        .map(RuleName::slug)
                        .filter(alias -> !alias.isEmpty())
                        .toList(),
                commentAbove(rule.getLine()),
                source);
    }

    private void checkParts(Kind kind, List<String> matches, String source) {
        for (Kind other : Kind.values()) {
            if (other != kind && !BORROWS.matcher(file.code()).find()) {
                PARTS.getOrDefault(other, List.of()).stream()
                        .filter(type ->
                                matches.contains(type) && !file.code().matches("(?s).*\\bdeclare\\s+" + type + "\\b.*"))
                        .findFirst()
                        .ifPresent(type -> problems.add(
                                source,
                                "only a " + other.noun() + " has a " + type + "; write @kind(\"" + Words.spelling(other)
                                        + "\") under the rule's name"));
            }
        }
    }

    private RuleInfo.Role role(RuleDescr rule, String source) {
        if (Stream.of("cost", "constraint", "contradiction")
                        .filter(rule::hasAnnotation)
                        .count()
                > 1) {
            problems.add(source, "a rule takes only one of @cost, @constraint and @contradiction");
        }
        String consequence = String.valueOf(rule.getConsequence());
        if (CONCLUSION.matcher(consequence).find()
                && !PASSED_ON.matcher(consequence).find()) {
            Matcher lost = CONCLUSION.matcher(file.code());
            problems.add(
                    file,
                    lost.find(rule.getStartCharacter()) ? lost.start() : rule.getStartCharacter(),
                    "the rule's conclusion is lost; wrap it in insert(...)");
        }
        if (REQUIREMENT.matcher(consequence).find() && !rule.hasAnnotation("constraint")) {
            problems.add(
                    source,
                    "a rule that adds a house or a requirement needs a name for --variant, such as @constraint(\"diagonal\")");
        }
        if (rule.hasAnnotation("cost")) {
            return RuleInfo.Role.TECHNIQUE;
        }
        if (consequence.contains("new Deduction") && !hasMisspeltCost(rule)) {
            problems.add(source, "a rule that deduces needs a cost under its name, such as @cost(4.5)");
        }
        if (rule.hasAnnotation("constraint")) {
            return RuleInfo.Role.CONSTRAINT;
        }
        return rule.hasAnnotation("contradiction") ? RuleInfo.Role.CONTRADICTION : RuleInfo.Role.HELPER;
    }

    /** A rule that calls a query, or extends another, may match anything that its file names. */
    private List<String> matches(RuleDescr rule) {
        String code = file.code();
        Matcher conditions = CONDITIONS.matcher(code);
        boolean own = !BORROWS.matcher(code).find() && conditions.find(rule.getStartCharacter());
        return names(MATCHED, own ? conditions.group() : code);
    }

    private static List<String> names(Pattern pattern, String code) {
        return pattern.matcher(code)
                .results()
                .map(name -> name.group(1))
                .distinct()
                .toList();
    }

    private double number(RuleDescr rule, String annotation) {
        String text = Objects.toString(rule.getAnnotation(annotation).getSingleValue(), "")
                .strip();
        if (text.matches("(0|[1-9]\\d{0,2})(\\.\\d{1,3})?")) {
            return Double.parseDouble(text);
        }
        report(
                rule,
                annotation,
                "@" + annotation + " takes a number from 0 to 999, such as @" + annotation
                        + (annotation.equals("side") ? "(9)" : "(4.5)") + ", not " + Words.quote(text));
        return 0;
    }

    private static boolean hasMisspeltCost(RuleDescr rule) {
        return rule.getAnnotationNames().stream()
                .anyMatch(name -> Words.suggestion(name, List.of("cost")).isPresent());
    }

    private void report(RuleDescr rule, String annotation, String cause) {
        int start = Problems.startOfLine(file, rule.getLine());
        problems.add(file, Math.max(start, file.text().indexOf("@" + annotation, start)), cause);
    }

    private static String value(RuleDescr rule, String annotation) {
        AnnotationDescr found = rule.getAnnotation(annotation);
        return found == null ? "" : Objects.toString(found.getSingleValue(), "");
    }

    /** The block comment, or the run of line comments, that comes last before a line, as one paragraph. */
    private String commentAbove(int line) {
        String above = file.text()
                .lines()
                .limit(Math.max(0, line - 1))
                .collect(Collectors.joining("\n"))
                .strip();
        List<String> lines = above.lines().map(String::strip).toList();
        int first = lines.size();
        while (first > 0 && lines.get(first - 1).startsWith("//")) {
            first--;
        }
        String comment = above.endsWith("*/") && above.contains("/*")
                ? above.substring(above.lastIndexOf("/*"), above.length() - 2)
                : String.join("\n", lines.subList(first, lines.size()));
        return comment.replaceAll("(?m)^\\s*[/*]+", " ").replaceAll("\\s+", " ").strip();
    }
}
