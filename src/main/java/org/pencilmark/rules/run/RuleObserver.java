package org.pencilmark.rules.run;

import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Deduction;
import org.pencilmark.rules.RuleInfo;

/** Is told what the rules do, for the author's tools. Solving has none. */
public interface RuleObserver {
    /** A rule had its turn. */
    default void consulted(RuleInfo rule, long nanos) {}

    /** The facts of a position were passed to the rules of a package. */
    default void factsPassed(String packages, long nanos) {}

    default void matched(RuleInfo rule) {}

    default void fired(RuleInfo rule, Match match) {}

    /** The match that fired last inserted this. */
    default void proposed(RuleInfo rule, Deduction deduction) {}

    /** One of the rule's deductions was the easiest step. */
    default void chosen(RuleInfo rule) {}
}
