package org.pencilmark.rules.run;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.facts.Deduction;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/**
 * The assertion mode. It puts each question that a kept session has answered to new sessions as well, which have seen only
 * this position, and throws if the answers differ. Solving then takes several times as long.
 */
final class SessionCheck implements AutoCloseable {
    /** The system property that turns it on. */
    static final String PROPERTY = "pencilmark.checkSessions";

    private final Supplier<RuleSessions> opener;
    private RuleSessions fresh;
    private int step;

    SessionCheck(Supplier<RuleSessions> opener) {
        this.opener = opener;
        fresh = opener.get();
    }

    <T> void compare(
            RuleGroup group, int stepsTaken, Collection<T> kept, Function<RuleSessions, Collection<T>> question) {
        if (stepsTaken != step) {
            fresh.close();
            fresh = opener.get();
            step = stepsTaken;
        }
        Set<Object> found = values(kept);
        Set<Object> expected = values(question.apply(fresh));
        for (Object value : Stream.concat(found.stream(), expected.stream()).toList()) {
            if (found.contains(value) != expected.contains(value)) {
                throw new PencilmarkException("after " + Words.count(step, "step") + ", the session kept for "
                        + group.name()
                        + (found.contains(value) ? " has what a new one has not: " : " lacks what a new one has: ")
                        + (value instanceof Step wrong ? wrong.title() + " (" + wrong.because() + ")" : value)
                        + "; a rule that reads more than the facts that it matches cannot be @incremental"
                        + (group.oneDigit ? ", nor one that needs several digits @oneDigit" : ""));
            }
        }
    }

    /** Deductions as steps, and anything else as its text, since a stale fact may still equal a new one. */
    private static Set<Object> values(Collection<?> answer) {
        return answer.stream()
                .<Object>map(item -> item instanceof Deduction deduction ? deduction.toStep() : item.toString())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public void close() {
        fresh.close();
    }
}
