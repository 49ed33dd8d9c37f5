package org.pencilmark.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;
import org.pencilmark.wording.RuleName;

/**
 * What is known of a rule without loading its classes.
 *
 * @param kind the puzzles that it is for
 * @param group a technique's family, or a constraint's name
 * @param incremental whether the conditions read nothing but the facts that they match, so that its matches can be kept
 *     from one step to the next
 * @param oneDigit from {@code @oneDigit}: each of its steps follows from the places of one digit alone
 * @param matches the types of fact that its conditions name
 * @param collects whether one of its conditions collects, accumulates or groups facts
 * @param derives the types of derived fact that it may insert, if it is a helper
 * @param local whether it is a helper that may insert or change other facts, which only its package sees
 * @param leastConsumerCost from {@code @dear}: a helper's derived facts go only to rules that cost at least this
 * @param side from {@code @side}: a technique is tried only on grids up to this side
 * @param clues from {@code @clue}: it is consulted only in puzzles with one of these clues or variants; if none, in all
 * @param reads the names of the clues that it looks at, as it spells them, with {@link #ANY_CLUE} if its text leaves that open
 * @param definition the comment above it, if it is a technique or a constraint
 */
public record RuleInfo(
        String packageName,
        String name,
        Role role,
        Kind kind,
        String group,
        double cost,
        boolean incremental,
        boolean oneDigit,
        List<String> matches,
        boolean collects,
        List<String> derives,
        boolean local,
        double leastConsumerCost,
        int side,
        List<String> aliases,
        List<String> clues,
        List<String> reads,
        String definition,
        String file,
        int line) {
    /** The side of a rule with no {@code @side}. */
    public static final int ANY_SIDE = Integer.MAX_VALUE;

    /** Among the names that a rule reads, stands for all. */
    public static final String ANY_CLUE = "*";

    /** What a rule is for. */
    public enum Role {
        /** Inserts deductions. */
        TECHNIQUE,
        /** Inserts houses and requirements, once for an empty grid. */
        CONSTRAINT,
        /** Inserts contradictions. */
        CONTRADICTION,
        /** Inserts facts for other rules. */
        HELPER
    }

    /** Cheaper than hashing every part, which a profile would do at each firing. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleInfo that && name.equals(that.name) && file.equals(that.file);
    }

    /** Such as {@code x-wing.drl:12}. */
    public String source() {
        return file + ":" + line;
    }

    /** How a message about the rule starts: {@code x-wing.drl:12: the rule "X-Wing"}. */
    public String mention() {
        return source() + ": the rule " + Words.quote(name);
    }

    public boolean hasSideLimit() {
        return side != ANY_SIDE;
    }

    /** Whether it is consulted in a puzzle that has the constraints with these names. */
    public boolean appliesUnder(Set<String> constraints) {
        return clues.isEmpty() || !Collections.disjoint(clues, constraints);
    }

    /** How it spells the name of a constraint's clues, if it names them. */
    public Optional<String> spellingOf(String constraint) {
        return reads.stream()
                .filter(read -> RuleName.slug(read).equals(constraint))
                .findFirst();
    }

    /** The types that it matches which are supplied on demand. */
    public List<String> needs() {
        return matches.stream().filter(SuppliedFacts::isSupplied).toList();
    }

    /** The name that the rule's title gives. */
    public String technique() {
        return RuleName.of(name).technique();
    }
}
