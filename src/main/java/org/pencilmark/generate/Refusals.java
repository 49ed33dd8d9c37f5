package org.pencilmark.generate;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pencilmark.facts.Clue;
import org.pencilmark.facts.Unique;
import org.pencilmark.facts.Variant;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.RuleSet;

/** Refuses an order that no puzzle can meet, as far as that follows from what the rules declare. In doubt, it lets one pass. */
final class Refusals {
    private final RuleSet rules;
    private final Target target;
    private final Order order;
    private final Puzzle sample;
    private final RuleText text;
    private final Set<RuleInfo> consulted;

    /** The sample has the sorts of clue that every puzzle of the order has. */
    Refusals(RuleSet rules, Target target, Puzzle sample) {
        this.rules = rules;
        this.target = target;
        this.sample = sample;
        order = target.order;
        text = new RuleText(rules.library());
        consulted = new HashSet<>(rules.rules(sample));
    }

    /** It throws a {@link PencilmarkException} that names the cause, if the order cannot be met. */
    void check() {
        order.needs().map(Words::quote).ifPresent(this::checkTechnique);
        order.grade().filter(grade -> grade != Grade.BEYOND).ifPresent(this::checkGrade);
    }

    private void checkTechnique(String name) {
        if (target.wantsGrade(Grade.BEYOND)) {
            throw new PencilmarkException("the rules finish a puzzle that needs " + name
                    + ", and do not finish one of the grade beyond; leave out the grade or the technique");
        }
        List<RuleInfo> usable = usable(target.neededRules);
        if (usable.isEmpty()) {
            throw new PencilmarkException(
                    name + " " + obstacle(target.neededRules.get(0)).orElseThrow());
        }
        double least = usable.get(0).cost();
        if (!target.allows(least)) {
            throw new PencilmarkException(name + " costs at least " + least + ", so a puzzle that needs it is not "
                    + Words.spelling(order.grade().orElseThrow()) + "; ask for the grade "
                    + Words.spelling(Grade.of(least)) + ", or leave the grade out");
        }
        if (order.practice() && usable.stream().noneMatch(this::mayHaveGrade)) {
            throw new PencilmarkException("a puzzle whose hardest step is " + name + " is not "
                    + Words.spelling(order.grade().orElseThrow()) + "; ask for the grade "
                    + Words.spelling(Grade.of(least)) + ", or leave the grade out");
        }
    }

    /** A layout may be filled in until no step is left, which is easy whatever the techniques are. */
    private void checkGrade(Grade grade) {
        boolean needsNoStep = grade == Grade.EASY && order.layout().isPresent();
        if (!needsNoStep
                && target.allRules.stream()
                        .noneMatch(rule ->
                                Grade.of(rule.cost()) == grade && obstacle(rule).isEmpty())
                && usable(target.allRules).stream().noneMatch(this::mayHaveGrade)) {
            throw new PencilmarkException("none of the techniques in use for this "
                    + order.shape().kind().noun() + " has a step of the grade " + Words.spelling(grade)
                    + "; ask for another grade, or choose more techniques (`pencilmark rules list` shows their costs)");
        }
    }

    /** Whether one of its steps might cost just what the grade takes, if one is asked for. */
    private boolean mayHaveGrade(RuleInfo rule) {
        return target.allows(rule.cost()) && (target.isReachedBy(rule.cost()) || !text.hasFixedCost(rule));
    }

    private List<RuleInfo> usable(List<RuleInfo> some) {
        return some.stream().filter(rule -> obstacle(rule).isEmpty()).toList();
    }

    /** Why the rule never has a step in a puzzle of the order, as the end of a sentence about it. */
    private Optional<String> obstacle(RuleInfo rule) {
        int side = order.shape().side();
        int longest = Math.max(rule.side(), rules.bounds().side());
        if (side > longest) {
            return Optional.of("is tried only on grids up to a side of " + longest
                    + "; order a smaller puzzle, or add --bound side=" + side);
        }
        // The sample may lack the clues that come with the kind, such as a graph's edges.
        Set<String> ownClues = order.shape().kind().clueNames();
        if (!rule.clues().isEmpty() && !consulted.contains(rule) && Collections.disjoint(rule.clues(), ownClues)) {
            return Optional.of("is only for puzzles with the clue or variant "
                    + Words.or(rule.clues().stream().map(Words::quote).toList())
                    + "; order one that has it, with --kind, --variant or --from");
        }
        boolean plain = rules.isPlain(sample);
        if (plain && text.requires(rule, Variant.class)) {
            return Optional.of(
                    "is only for puzzles with clues or a variant; order one with --kind, --variant or --from");
        }
        if (ownClues.isEmpty() && sample.clues().isEmpty() && text.requires(rule, Clue.class)) {
            return Optional.of("is only for puzzles with clues; order one with --kind or --from");
        }
        if (!plain && text.requires(rule, Unique.class)) {
            return Optional.of("assumes that there is one solution, which the rules do only in a puzzle"
                    + " with no clues and no variant; order a plain one");
        }
        return Optional.empty();
    }
}
