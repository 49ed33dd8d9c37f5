package org.pencilmark.rules.inspect;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Deduction;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.RuleObserver;

/** Adds up what each rule of a rule set does. Thread-safe. */
public final class RuleStatistics implements RuleObserver {
    private final Map<RuleInfo, Totals> rules = new ConcurrentHashMap<>();
    private final Map<String, Totals> packages = new ConcurrentSkipListMap<>();

    /**
     * The work of one rule.
     *
     * @param turns how often it was consulted
     * @param idle its deductions that would have changed nothing
     * @param steps its deductions that were the easiest step
     */
    public record Totals(
            Duration time, long turns, long matches, long firings, long deductions, long idle, long steps) {
        private static Totals turn(long nanos) {
            return new Totals(Duration.ofNanos(nanos), 1, 0, 0, 0, 0, 0);
        }

        private static Totals counts(long matches, long firings, long deductions, long idle, long steps) {
            return new Totals(Duration.ZERO, 0, matches, firings, deductions, idle, steps);
        }

        private Totals plus(Totals other) {
            return new Totals(
                    time.plus(other.time),
                    turns + other.turns,
                    matches + other.matches,
                    firings + other.firings,
                    deductions + other.deductions,
                    idle + other.idle,
                    steps + other.steps);
        }
    }

    public Totals of(RuleInfo rule) {
        return rules.getOrDefault(rule, Totals.counts(0, 0, 0, 0, 0));
    }

    /** The time that it took to pass facts to each package's rules, which belongs to no one rule. */
    public Map<String, Totals> packages() {
        return packages;
    }

    /** Whether the rule has done anything: for a technique, made a deduction that changes the grid. */
    public boolean hasWorked(RuleInfo rule) {
        Totals work = of(rule);
        return rule.role() == RuleInfo.Role.TECHNIQUE ? work.deductions > work.idle : work.firings > 0;
    }

    /** A warning, if some of the rule's deductions changed nothing. */
    public Optional<String> idleWarning(RuleInfo rule) {
        return Optional.of(of(rule))
                .filter(work -> work.idle > 0)
                .map(
                        work -> rule.mention() + " deduced nothing new in " + work.idle + " of "
                                + Words.count(work.deductions, "deduction")
                                + "; end its conditions with one that needs a target, such as $targets : Cells(!empty) from ...");
    }

    /** Adds what another has counted for each rule. */
    public void add(RuleStatistics other) {
        other.rules.forEach(this::add);
    }

    private void add(RuleInfo rule, Totals more) {
        rules.merge(rule, more, Totals::plus);
    }

    @Override
    public void consulted(RuleInfo rule, long nanos) {
        add(rule, Totals.turn(nanos));
    }

    @Override
    public void factsPassed(String name, long nanos) {
        packages.merge(name, Totals.turn(nanos), Totals::plus);
    }

    @Override
    public void matched(RuleInfo rule) {
        add(rule, Totals.counts(1, 0, 0, 0, 0));
    }

    @Override
    public void fired(RuleInfo rule, Match match) {
        add(rule, Totals.counts(0, 1, 0, 0, 0));
    }

    @Override
    public void proposed(RuleInfo rule, Deduction deduction) {
        add(rule, Totals.counts(0, 0, 1, deduction.hasEffect() ? 0 : 1, 0));
    }

    @Override
    public void chosen(RuleInfo rule) {
        add(rule, Totals.counts(0, 0, 0, 0, 1));
    }
}
