package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Contradiction;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.FactTable;
import org.pencilmark.facts.Mark;
import org.pencilmark.facts.Require;
import org.pencilmark.limit.Deadline;
import org.pencilmark.rules.LoopGuard;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.drools.DroolsMessage;
import org.pencilmark.rules.drools.FactFeed;
import org.pencilmark.rules.drools.MatchListener;
import org.pencilmark.rules.drools.SessionPool;

/** One Drools session of a group of rules: it keeps up with a board, fires rules on request, and collects what they insert. */
final class RuleSession implements AutoCloseable {
    /** A contradiction and the rule that found it. */
    record FoundContradiction(RuleInfo rule, Contradiction contradiction) {
        @Override
        public String toString() {
            return contradiction.reason();
        }
    }

    private final RuleGroup group;
    private final Deadline deadline;
    private final LoopGuard loopGuard;
    private final @Nullable SessionTimer timer;
    private final KieSession drools;
    private final FactFeed feed;
    private final PassedFacts passed;
    private final Map<RuleInfo, Proposals> byRule = new HashMap<>();
    private final List<FoundContradiction> contradictions = new ArrayList<>();
    private final Derivations derivations = new Derivations();
    private final List<Object> declared = new ArrayList<>();
    private int required;

    /** Whether some work on it has not come to its end, which may leave Drools in any state. */
    private boolean interrupted;

    /** The technique's rule whose turn it is, if any. */
    private @Nullable RuleInfo focus;

    private @Nullable Match firing;

    /** See {@link PassedFacts#PassedFacts} for the flag. */
    RuleSession(RuleGroup group, boolean sifts, Deadline deadline, @Nullable RuleObserver observer) {
        this.group = group;
        this.deadline = deadline;
        loopGuard = new LoopGuard(deadline);
        SessionPool pool = group.sessions();
        timer = observer == null ? null : new SessionTimer(group, observer);
        feed = pool.take();
        drools = feed.session();
        passed = new PassedFacts(feed, sifts);
        new OutputListener().listenTo(drools);
        if (timer != null) {
            drools.addEventListener(timer);
        }
    }

    /** Fires every rule on the facts, and returns all the facts that there are then, with the figure of each mark. */
    List<Object> fireOnce(List<Object> facts) {
        for (Object fact : facts) {
            Deadline.tick();
            drools.insert(fact);
        }
        guarded(drools::fireAllRules);
        declared.addAll(drools.getObjects());
        return declared;
    }

    boolean isUpToDate(FactTable table) {
        return passed.isUpToDate(table);
    }

    /**
     * Rules that gather facts get all their batches before they first run. A later one would change both sides of a second
     * {@code collect} at once, which can make Drools loop.
     */
    boolean canTake(Map<Object, Collection<?>> supplied) {
        return !group.collects || passed.hasSameDerivedFacts(supplied);
    }

    boolean isWorthKeeping(FactTable table) {
        return group.incremental && (group.consultedAtEveryStep || passed.isNearlyUpToDate(table));
    }

    /** Passes on the board's changes and the facts of each other source, and fires the helpers and the contradiction rules. */
    void catchUp(FactTable table, Map<Object, Collection<?>> supplied) {
        if (timer != null && passed.hasBoard()) {
            timer.start();
        }
        focus = null;
        guarded(() -> {
            if (passed.catchUp(table, supplied)) {
                if (group.hasMainGroup && feed.hasWorkFor(RuleGroup.MAIN)) {
                    drools.fireAllRules();
                }
                if (timer != null) {
                    timer.factsPassed();
                }
            }
        });
    }

    /** The derived facts that the current matches of its exporters have inserted, each once. */
    List<Object> derived() {
        return derivations.facts();
    }

    /** The contradictions found so far. They are never withdrawn, since candidates only disappear. */
    List<FoundContradiction> contradictions() {
        return contradictions;
    }

    /** Gives a rule its turn, and returns its proposals, old and new, if it has ever had any. */
    @Nullable
    Proposals proposals(Schedule.Turn turn) {
        focus = turn.rule();
        if (timer != null) {
            timer.start();
        }
        if (feed.hasWorkFor(turn.agendaGroup())) {
            drools.getAgenda().getAgendaGroup(turn.agendaGroup()).setFocus();
            guarded(drools::fireAllRules);
        }
        if (timer != null) {
            timer.consulted(turn.rule());
        }
        return byRule.get(turn.rule());
    }

    /** Does work that runs the rules' own code, and blames a rule for what goes wrong. */
    private void guarded(Runnable work) {
        long start = group.builtIn ? 0 : System.nanoTime();
        firing = null;
        try {
            interrupted = true;
            loopGuard.run(work);
            interrupted = false;
        } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError thrown) {
            // Drools wraps what a rule's own code throws.
            for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
                if (cause instanceof Deadline.Expired && usedUpTheTime(culprit(thrown), start)) {
                    throw new RuleFailure(culprit(thrown), cause);
                }
                if (cause instanceof Deadline.Expired || cause instanceof CancellationException) {
                    throw (RuntimeException) cause;
                }
            }
            if (thrown instanceof OutOfMemoryError full && group.builtIn) {
                throw full;
            }
            throw new RuleFailure(culprit(thrown), thrown);
        }
    }

    /** A constraint's failure is an error and not a timeout, so one that was merely slow is not blamed. */
    private boolean usedUpTheTime(RuleInfo rule, long start) {
        return !group.builtIn
                && deadline.isMostlySpentSince(start)
                && (rule.role() != RuleInfo.Role.CONSTRAINT || loopGuard.hasLooped());
    }

    private RuleInfo culprit(Throwable thrown) {
        if (firing != null) {
            return group.ruleOf(firing);
        }

        return group.rules.stream()
                .filter(rule -> DroolsMessage.blames(thrown, rule.name()))
                .findFirst()
                .orElse(focus != null ? focus : group.rules.get(0));
    }

    @Override
    public void close() {
        if (interrupted) {
            drools.dispose();
        } else {
            group.sessions().giveBack(feed);
        }
    }

    /** Ties each inserted fact to its match, as logical insertion would, without the cost of truth maintenance. */
    private final class OutputListener extends MatchListener {
        @Override
        public void onBeforeMatchFire(Match match) {
            onDeleteMatch(match);
            firing = match;
            loopGuard.countFiring();
        }

        @Override
        public void onAfterMatchFire(Match match) {
            firing = null;
        }

        @Override
        public void onDeleteMatch(Match match) {
            if (keptWith(match) instanceof MatchOutput earlier) {
                earlier.withdrawn = true;
                derivations.withdraw(earlier);
                keepWith(match, null);
            }
        }

        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            if (firing == null) {
                return;
            }
            if (event.getObject() instanceof Deduction deduction) {
                byRule.computeIfAbsent(group.ruleOf(firing), rule -> new Proposals())
                        .add(deduction, outputOf(firing));
                feed.forget(event.getFactHandle());
                if (timer != null) {
                    timer.observer.proposed(group.ruleOf(firing), deduction);
                }
            } else if (event.getObject() instanceof Require require && !group.isPlainConstraint) {
                FactTable.noteOrigin(require, required++, firing.getRule().getName(), firing.getObjects());
            } else if (event.getObject() instanceof Contradiction contradiction) {
                contradictions.add(new FoundContradiction(group.ruleOf(firing), contradiction));
            } else if (event.getObject() instanceof Mark mark) {
                declared.add(FactTable.figure(mark, group.ruleOf(firing).group()));
            } else if (SuppliedFacts.DERIVED.contains(event.getObject().getClass())) {
                RuleInfo rule = group.ruleOf(firing);
                if (group.exporters.contains(rule)) {
                    derivations.add(outputOf(firing), event.getObject());
                } else if (rule.role() == RuleInfo.Role.HELPER) {
                    // The helper runs here for its other facts. This one comes from its supplier, and must not count
                    // twice.
                    drools.delete(event.getFactHandle());
                } else {
                    feed.insertBatch(List.of(event.getObject()));
                }
            }
        }

        private MatchOutput outputOf(Match match) {
            MatchOutput output = keptWith(match) instanceof MatchOutput kept ? kept : new MatchOutput();
            keepWith(match, output);
            return output;
        }
    }
}
