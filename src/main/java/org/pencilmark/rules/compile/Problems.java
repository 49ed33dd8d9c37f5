package org.pencilmark.rules.compile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.syntax.SyntaxTree;

/** What is wrong with some rule files, in the author's terms: never generated Java or a stack trace. */
public final class Problems {
    private static final int MAX_SHOWN = 10;

    private final List<SyntaxTree> files;
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    /** A problem in one of these files shows the line that it is in. */
    Problems(List<SyntaxTree> files) {
        this.files = files;
    }

    /** Throws if two rules of a package share a name, or two files a technique. */
    public static void requireDistinctNames(List<RuleInfo> rules, List<SyntaxTree> files) {
        Problems problems = new Problems(files);
        problems.checkNames(rules);
        problems.throwIfAny();
    }

    void checkNames(List<RuleInfo> rules) {
        Map<String, RuleInfo> byName = new HashMap<>();
        Map<String, RuleInfo> byTechnique = new HashMap<>();
        for (RuleInfo rule : rules) {
            RuleInfo taken = byName.putIfAbsent(rule.packageName() + "." + rule.name(), rule);
            if (taken == null && rule.role() == RuleInfo.Role.TECHNIQUE) {
                RuleInfo earlier = byTechnique.putIfAbsent(rule.technique(), rule);
                taken = earlier != null && !earlier.file().equals(rule.file()) ? earlier : null;
            }
            if (taken != null) {
                String cause = " is taken by the rule at " + taken.source() + "; rename this one";
                add(rule, "the name " + Words.quote(rule.name()) + cause);
            }
        }
    }

    /** Adds a problem that has no line. */
    void add(String label, String cause) {
        found.add(new Diagnostic(label, 0, 0, "", cause));
    }

    void add(RuleInfo rule, String cause) {
        files.stream()
                .filter(file -> file.label().equals(rule.file()))
                .findFirst()
                .ifPresentOrElse(
                        file -> add(file, file.startOfLine(rule.line()), cause),
                        () -> found.add(new Diagnostic(rule.file(), rule.line(), 0, "", cause)));
    }

    void add(SyntaxTree file, int offset, String cause) {
        String text = file.text();
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int end = text.indexOf('\n', start);
        String line = text.substring(start, end < 0 ? text.length() : end).stripTrailing();
        found.add(new Diagnostic(file.label(), file.lineAt(offset), offset - start + 1, line, cause));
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
                    .limit(MAX_SHOWN)
                    .toList());
        }
    }
}
