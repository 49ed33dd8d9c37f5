package org.pencilmark.rules.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pencilmark.rules.syntax.Finding.Category;

/** Collects the findings of one file. */
public final class Findings {
    private final List<Finding> found = new ArrayList<>();
    private boolean closed;

    public void syntax(int offset, String message) {
        add(new Finding(Category.SYNTAX, offset, message, ""));
    }

    public void meaning(int offset, String message) {
        add(new Finding(Category.MEANING, offset, message, ""));
    }

    public void silent(int offset, String message) {
        add(new Finding(Category.SILENT, offset, message, ""));
    }

    /** A form that Drools compiles in some places and not in others. It is blamed only if the error has the symptom. */
    public void suspect(int offset, String message, String symptom) {
        add(new Finding(Category.MEANING, offset, message, symptom));
    }

    /** Makes the mistake at an offset a silent one, for a place where Drools overlooks a wrong name. */
    public void escalate(int offset) {
        found.replaceAll(finding -> finding.offset() == offset && finding.isCertain()
                ? new Finding(Category.SILENT, offset, finding.message(), "")
                : finding);
    }

    /** Ignores all later findings. After an unclosed quote or bracket, they would only be its consequences. */
    void close() {
        closed = true;
    }

    private void add(Finding finding) {
        if (!closed) {
            found.add(finding);
        }
    }

    /** The same findings, in a collector that can be added to without changing this one. */
    public Findings copy() {
        Findings copy = new Findings();
        copy.found.addAll(found);
        copy.closed = closed;
        return copy;
    }

    public List<Finding> inOrder() {
        return found.stream().sorted(Comparator.comparingInt(Finding::offset)).toList();
    }
}
