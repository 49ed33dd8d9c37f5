package org.pencilmark.junit;

import java.util.List;
import java.util.Optional;
import org.pencilmark.author.Effects;
import org.pencilmark.author.Example;
import org.pencilmark.author.Expectation;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Tester;
import org.pencilmark.puzzle.Puzzle;

/**
 * What can be asserted of a technique in one position. Each method asserts at once, and also fails if a step loses a
 * solution. Effects are written as in example files: {@code "r1c2=5, r3c6<>8"}.
 */
public final class PositionAssertion {
    private final Tester tester;
    private final RuleUnderTest tested;
    private final Puzzle position;
    private final Expectation soFar;

    PositionAssertion(Tester tester, RuleUnderTest tested, Puzzle position, Expectation soFar) {
        this.tester = tester;
        this.tested = tested;
        this.position = position;
        this.soFar = soFar;
    }

    /** Its steps have at least these effects between them. */
    public PositionAssertion deduces(String effects) {
        return verify(soFar.requiring(Effects.read(effects, position)));
    }

    public PositionAssertion doesNotDeduce(String effects) {
        return verify(soFar.forbidding(Effects.read(effects, position)));
    }

    /** For a contradiction rule. */
    public PositionAssertion findsAContradiction() {
        return verify(soFar.requiringContradiction());
    }

    /** The sentence of some step holds this phrase. */
    public PositionAssertion says(String phrase) {
        return verify(soFar.saying(phrase));
    }

    /** It deduces no more than was asserted before. */
    public void andNothingElse() {
        verify(soFar.forbiddingTheRest());
    }

    public void deducesNothing() {
        verify(Expectation.NOTHING_FOUND);
    }

    private PositionAssertion verify(Expectation expected) {
        RuleVerifier.verify(tester.run(new Example(
                tested.source(), tested.name(), Optional.of(tested.name()), List.of(), position, expected)));
        return new PositionAssertion(tester, tested, position, expected);
    }
}
