package org.pencilmark.rules.lint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pencilmark.rules.lint.Finding.Kind;

/** Collects the findings of one file. */
final class Findings {
    private final List<Finding> found = new ArrayList<>();

    void syntax(int offset, String message) {
        found.add(new Finding(Kind.SYNTAX, offset, message, ""));
    }

    void meaning(int offset, String message) {
        found.add(new Finding(Kind.MEANING, offset, message, ""));
    }

    void silent(int offset, String message) {
        found.add(new Finding(Kind.SILENT, offset, message, ""));
    }

    /** A form that Drools compiles in some settings and not in others. */
    void trap(int offset, String message, String echo) {
        found.add(new Finding(Kind.MEANING, offset, message, echo));
    }

    /** Makes sure that a wrong name at an offset is reported, in a place where Drools overlooks one. */
    void insist(int offset) {
        found.replaceAll(finding -> finding.offset() == offset && finding.echo().isEmpty()
                ? new Finding(Kind.SILENT, offset, finding.message(), "")
                : finding);
    }

    long syntaxErrors() {
        return found.stream().filter(finding -> finding.kind() == Kind.SYNTAX).count();
    }

    List<Finding> inOrder() {
        return found.stream().sorted(Comparator.comparingInt(Finding::offset)).toList();
    }
}
