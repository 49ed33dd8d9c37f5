package org.pencilmark.rules.inspect;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Deduction;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.RuleObserver;

/** Adds up what each rule of a rule set does. Thread-safe. */
public final class RuleStatistics {
    private final Map<RuleInfo, Tally> rules = new ConcurrentHashMap<>();
    private final Map<String, Tally> packages = new ConcurrentHashMap<>();

    /**
     * The work of one rule.
     *
     * @param turns how often it was consulted
     * @param idle its deductions that would have changed nothing
     * @param steps its deductions that were the easiest step
     */
    public record Totals(
            Duration time, long turns, long matches, long firings, long deductions, long idle, long steps) {}

    private static final class Tally {
        final LongAdder nanos = new LongAdder();
        final LongAdder turns = new LongAdder();
        final LongAdder matches = new LongAdder();
        final LongAdder firings = new LongAdder();
        final LongAdder deductions = new LongAdder();
        final LongAdder idle = new LongAdder();
        final LongAdder steps = new LongAdder();

        void turn(long took) {
            nanos.add(took);
            turns.increment();
        }

        void add(Tally other) {
            nanos.add(other.nanos.sum());
            turns.add(other.turns.sum());
            matches.add(other.matches.sum());
            firings.add(other.firings.sum());
            deductions.add(other.deductions.sum());
            idle.add(other.idle.sum());
            steps.add(other.steps.sum());
        }

        Totals read() {
            return new Totals(
                    Duration.ofNanos(nanos.sum()),
                    turns.sum(),
                    matches.sum(),
                    firings.sum(),
                    deductions.sum(),
                    idle.sum(),
                    steps.sum());
        }
    }

    /** Takes over what another meter has counted for each rule. */
    public void add(RuleStatistics other) {
        other.rules.forEach((rule, tally) -> tally(rule).add(tally));
    }

    public Totals of(RuleInfo rule) {
        return tally(rule).read();
    }

    /** The time that it took to pass facts to each package's rules, which belongs to no one rule. */
    public Map<String, Totals> packages() {
        Map<String, Totals> readings = new TreeMap<>();
        packages.forEach((name, tally) -> readings.put(name, tally.read()));
        return readings;
    }

    private Tally tally(RuleInfo rule) {
        return rules.computeIfAbsent(rule, key -> new Tally());
    }

    public RuleObserver observer() {
        return new RuleObserver() {
            @Override
            public void consulted(RuleInfo rule, long nanos) {
                tally(rule).turn(nanos);
            }

            @Override
            public void prepared(String name, long nanos) {
                packages.computeIfAbsent(name, key -> new Tally()).turn(nanos);
            }

            @Override
            public void matched(RuleInfo rule) {
                tally(rule).matches.increment();
            }

            @Override
            public void fired(RuleInfo rule, Match match) {
                tally(rule).firings.increment();
            }

            @Override
            public void proposed(RuleInfo rule, Deduction deduction) {
                tally(rule).deductions.increment();
                tally(rule).idle.add(deduction.hasEffect() ? 0 : 1);
            }

            @Override
            public void chosen(RuleInfo rule) {
                tally(rule).steps.increment();
            }
        };
    }
}
