package org.pencilmark.rules.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;

/**
 * One condition of a rule, by its place in the rule's file.
 *
 * @param tests if it is a pattern, what stands between its brackets, comma by comma
 */
public record RuleCondition(Span span, List<Span> tests) {
    /** The characters from {@code start} up to, but without, {@code end}. */
    public record Span(int start, int end) {
        public String in(String text) {
            return text.substring(start, end);
        }
    }

    /** The conditions of the named rule, in a file that is known to compile. */
    public static List<RuleCondition> of(RuleFile file, String rule) {
        String code = file.code();
        RuleDescr parsed = parse(file, rule);
        List<BaseDescr> parts =
                parsed.getLhs() == null ? List.of() : parsed.getLhs().getDescrs();
        Matcher body =
                Pattern.compile("\\bwhen\\b(.*?)\\bthen\\b", Pattern.DOTALL).matcher(code);
        if (parts.isEmpty() || !body.find(parsed.getStartCharacter())) {
            return List.of();
        }
        List<RuleCondition> conditions = new ArrayList<>();
        int start = body.start(1);
        for (int i = 0; i < parts.size(); i++) {
            int end = i + 1 < parts.size() ? startOf(parts.get(i + 1), code, start) : body.end(1);
            Span span = trimmed(code, start, end);
            conditions.add(
                    new RuleCondition(span, parts.get(i) instanceof PatternDescr ? tests(code, span) : List.of()));
            start = end;
        }
        return conditions;
    }

    private static RuleDescr parse(RuleFile file, String rule) {
        try {
            return new DrlParser()
                    .parse(false, file.text()).getRules().stream()
                            .filter(parsed -> parsed.getName().equals(rule))
                            .findFirst()
                            .orElseThrow();
        } catch (DroolsParserException e) {
            throw new IllegalStateException(file.label() + " compiled, but does not parse", e);
        }
    }

    /** Drools leaves a pattern's name, and the brackets round a group, out of its offsets. */
    private static int startOf(BaseDescr part, String code, int notBefore) {
        int start = Math.max(notBefore, part.getStartCharacter());
        Matcher lead = Pattern.compile("(?:\\(\\s*)*(?:[$\\w]+\\s*:\\s*)?(?:\\(\\s*)*$")
                .matcher(code)
                .region(notBefore, start);
        return lead.find() ? lead.start() : start;
    }

    private static List<Span> tests(String code, Span pattern) {
        List<Span> tests = new ArrayList<>();
        int start = code.indexOf('(', pattern.start) + 1;
        for (int at = start, depth = 1; depth > 0 && at < pattern.end; at++) {
            char c = code.charAt(at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if ((depth == 0 || (depth == 1 && c == ','))
                    && !code.substring(start, at).isBlank()) {
                tests.add(trimmed(code, start, at));
                start = at + 1;
            }
        }
        return tests;
    }

    private static Span trimmed(String code, int start, int end) {
        String part = code.substring(start, end);
        return new Span(
                end - part.stripLeading().length(), start + part.stripTrailing().length());
    }
}
