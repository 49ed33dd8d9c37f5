package org.pencilmark.author;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.run.Effect;

/**
 * What an example asks of a rule.
 *
 * @param contradiction whether it must find the position impossible
 * @param nothingElse whether all that is not required is forbidden
 * @param says phrases that must each be in the sentence of some step
 * @param steps how many steps it must find
 * @param solutions how many solutions the position must have under the constraints in force
 */
public record Expectation(
        SortedSet<Effect> must,
        SortedSet<Effect> mustNot,
        boolean contradiction,
        boolean nothingElse,
        List<String> says,
        OptionalInt steps,
        OptionalInt solutions) {
    /** Asks for nothing. */
    public static final Expectation NONE = new Expectation(
            Collections.emptySortedSet(),
            Collections.emptySortedSet(),
            false,
            false,
            List.of(),
            OptionalInt.empty(),
            OptionalInt.empty());

    /** Asks that the rule finds nothing. */
    public static final Expectation NOTHING_FOUND = NONE.forbiddingTheRest();

    /** Just these conclusions, and no more. */
    public static Expectation exactly(Conclusions conclusions) {
        Expectation effects = NONE.requiring(Effect.of(conclusions.steps())).forbiddingTheRest();
        if (conclusions.isEmpty()) {
            return effects;
        }
        return conclusions.steps().isEmpty()
                ? effects.requiringContradiction()
                : effects.inSteps(conclusions.steps().size());
    }

    public Expectation requiring(Collection<Effect> effects) {
        return new Expectation(union(must, effects), mustNot, contradiction, nothingElse, says, steps, solutions);
    }

    public Expectation forbidding(Collection<Effect> effects) {
        return new Expectation(must, union(mustNot, effects), contradiction, nothingElse, says, steps, solutions);
    }

    public Expectation requiringContradiction() {
        return new Expectation(must, mustNot, true, nothingElse, says, steps, solutions);
    }

    public Expectation forbiddingTheRest() {
        return new Expectation(must, mustNot, contradiction, true, says, steps, solutions);
    }

    public Expectation saying(String phrase) {
        List<String> phrases = Stream.concat(says.stream(), Stream.of(phrase)).toList();
        return new Expectation(must, mustNot, contradiction, nothingElse, phrases, steps, solutions);
    }

    public Expectation inSteps(int count) {
        return new Expectation(must, mustNot, contradiction, nothingElse, says, OptionalInt.of(count), solutions);
    }

    public Expectation withSolutions(int count) {
        return new Expectation(must, mustNot, contradiction, nothingElse, says, steps, OptionalInt.of(count));
    }

    /** Whether a rule that does too little fails it. */
    public boolean requires() {
        return !must.isEmpty() || contradiction || solutions.orElse(-1) == 0;
    }

    /** Whether a rule that does too much fails it. */
    public boolean forbids() {
        return !mustNot.isEmpty() || nothingElse || solutions.orElse(0) > 0;
    }

    private static SortedSet<Effect> union(Set<Effect> some, Collection<Effect> more) {
        SortedSet<Effect> all = new TreeSet<>(some);
        all.addAll(more);
        return all;
    }
}
