package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.List;
import org.pencilmark.facts.Deduction;
import org.pencilmark.rules.RuleInfo;

/** What one match of a rule concluded. It lapses when the match does. */
final class Proposal {
    final RuleInfo rule;
    final List<Deduction> deductions = new ArrayList<>(1);
    final List<Object> derived = new ArrayList<>(0);
    boolean lapsed;

    Proposal(RuleInfo rule) {
        this.rule = rule;
    }
}
