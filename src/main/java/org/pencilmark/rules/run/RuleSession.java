package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Contradiction;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.FactTable;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.rules.LoopGuard;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.drools.DroolsMessage;
import org.pencilmark.rules.drools.MatchListener;
import org.pencilmark.search.Deadline;

/** One Drools session of a stage: it keeps up with a board, fires rules on request, and collects what they insert. */
public final class RuleSession implements AutoCloseable {
    /** In one call. A rule that gets this far is feeding on its own output. */
    private static final int MOST_FIRINGS = 1_000_000;

    /** Changing a fact costs about as much as inserting it anew, and so many others. */
    private static final int CHANGED_SHARE = 5;

    private static final int NEVER = -1;

    /** A contradiction and the rule that found it. */
    public record Finding(RuleInfo rule, Contradiction contradiction) {}

    /** The facts that came from one source, and their handles. */
    private record Supply(Collection<?> facts, IdentityHashMap<Object, FactHandle> handles) {}

    private final RuleGroup stage;
    private final Deadline deadline;
    private final LoopGuard fuse;
    private final @Nullable SessionTimer stopwatch;
    private final KieSession drools;
    private final IdentityHashMap<Match, Proposal> byMatch = new IdentityHashMap<>();
    private final IdentityHashMap<RuleInfo, List<Proposal>> byRule = new IdentityHashMap<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<Proposal> derivations = new ArrayList<>();
    private final Map<Object, Supply> supplies = new HashMap<>();
    private @Nullable Set<Object> derived;
    private @Nullable FactHandle[] handles = new FactHandle[0];
    private int version = NEVER;
    private int firings;
    private boolean unsettled;

    /** The technique's rule whose turn it is, if any. */
    private @Nullable RuleInfo focus;

    private @Nullable Match firing;

    public RuleSession(RuleGroup stage, Deadline deadline, @Nullable RuleObserver observer) {
        this.stage = stage;
        this.deadline = deadline;
        fuse = new LoopGuard(deadline);
        KieBase base = stage.base();
        stopwatch = observer == null ? null : new SessionTimer(stage, observer);
        drools = base.newKieSession();
        new Listener().listenTo(drools);
        if (stopwatch != null) {
            drools.addEventListener(stopwatch);
        }
    }

    /** Fires every rule on the facts, and returns all the facts that there are then. */
    List<Object> fireOnce(List<Object> facts) {
        facts.forEach(drools::insert);
        fire();
        return List.copyOf(drools.getObjects());
    }

    boolean isUpToDate(FactTable board) {
        return version == board.version();
    }

    /** Whether catching up would be less work than a new session. */
    boolean isWorthKeeping(FactTable board) {
        return stage.isIncremental()
                && (stage.isBusy() || board.changesSince(version) * CHANGED_SHARE < board.slotCount());
    }

    /** Passes on the board's changes. Nothing fires until {@link #settle}. */
    void catchUp(FactTable board) {
        if (version == NEVER) {
            handles = new FactHandle[board.slotCount()];
        } else if (stopwatch != null) {
            stopwatch.start();
        }
        for (int slot = 0; slot < handles.length; slot++) {
            if (board.changedSince(slot, version)) {
                pass(slot, board.fact(slot));
            }
        }
        version = board.version();
        unsettled = true;
    }

    /** Passes on the facts of a source other than the board, in place of those that it gave before. */
    void supply(Object source, Collection<?> facts) {
        Supply earlier = supplies.getOrDefault(source, new Supply(List.of(), new IdentityHashMap<>(0)));
        if (earlier.facts == facts) {
            return;
        }
        if (stopwatch != null && !unsettled) {
            stopwatch.start();
        }
        IdentityHashMap<Object, FactHandle> now = new IdentityHashMap<>(facts.size());
        for (Object fact : facts) {
            FactHandle kept = earlier.handles.remove(fact);
            now.put(fact, kept != null ? kept : drools.insert(fact));
        }
        earlier.handles.values().forEach(drools::delete);
        supplies.put(source, new Supply(facts, now));
        unsettled = true;
    }

    /** Fires the rules that are no technique, if any facts are new. */
    void settle() {
        if (!unsettled) {
            return;
        }
        unsettled = false;
        derived = null;
        focus = null;
        // Also with no such rule, if the time is taken: it is now that Drools sorts the facts.
        if (stage.hasMainGroup() || stopwatch != null) {
            fire();
        }
        if (stopwatch != null) {
            stopwatch.prepared();
        }
    }

    /** The shared facts that the matches of its helpers have inserted, each once. */
    Set<Object> derived() {
        if (derived == null) {
            derivations.removeIf(proposal -> proposal.lapsed);
            derived = new LinkedHashSet<>(2 * derivations.size());
            for (Proposal proposal : derivations) {
                derived.addAll(proposal.derived);
            }
        }
        return derived;
    }

    private void pass(int slot, @Nullable Object fact) {
        FactHandle handle = handles[slot];
        if (handle == null) {
            handles[slot] = fact == null || !stage.wants(fact) ? null : drools.insert(fact);
        } else if (fact == null) {
            drools.delete(handle);
            handles[slot] = null;
        } else {
            drools.update(handle, fact);
        }
    }

    /** The contradictions found so far. They never lapse, since candidates only disappear. */
    List<Finding> findings() {
        return findings;
    }

    /** Gives a rule its turn, and returns those of its proposals, old and new, that would still change the board. */
    List<Proposal> proposals(Schedule.Turn turn) {
        focus = turn.rule();
        if (stopwatch != null) {
            stopwatch.start();
        }
        drools.getAgenda().getAgendaGroup(turn.agendaGroup()).setFocus();
        fire();
        if (stopwatch != null) {
            stopwatch.consulted(turn.rule());
        }
        List<Proposal> proposals = byRule.get(turn.rule());
        if (proposals == null) {
            return List.of();
        }
        proposals.removeIf(proposal -> {
            proposal.deductions.removeIf(deduction -> !deduction.hasEffect());
            return proposal.lapsed || proposal.deductions.isEmpty();
        });
        return proposals;
    }

    private void fire() {
        firings = 0;
        firing = null;
        try {
            fuse.run(drools::fireAllRules);
        } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError thrown) {
            // Drools wraps what a rule's own code throws.
            for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
                if (cause instanceof Deadline.Expired || cause instanceof CancellationException) {
                    throw (RuntimeException) cause;
                }
            }
            if (thrown instanceof OutOfMemoryError full && stage.isTrusted()) {
                throw full;
            }
            throw new RuleFailure(culprit(thrown), thrown);
        }
    }

    private RuleInfo culprit(Throwable thrown) {
        if (firing != null) {
            return stage.ruleOf(firing);
        }

        return stage.rules().stream()
                .filter(rule -> DroolsMessage.blames(thrown, rule.name()))
                .findFirst()
                .orElse(focus != null ? focus : stage.rules().get(0));
    }

    @Override
    public void close() {
        drools.dispose();
    }

    /** Does the job of logical insertion, which would cost a truth maintenance system. */
    private final class Listener extends MatchListener {
        @Override
        public void onBeforeMatchFire(Match match) {
            onDeleteMatch(match);
            firing = match;
            fuse.resetCount();
            if (++firings % 256 == 0) {
                deadline.check();
                if (firings > MOST_FIRINGS) {
                    throw new PencilmarkException("it fired more than " + MOST_FIRINGS
                            + " times in one position; does it insert or modify the facts that it matches?");
                }
            }
        }

        @Override
        public void onAfterMatchFire(Match match) {
            firing = null;
        }

        @Override
        public void onDeleteMatch(Match match) {
            Proposal earlier = byMatch.remove(match);
            if (earlier != null) {
                earlier.lapsed = true;
            }
        }

        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            if (firing == null) {
                return;
            }
            if (event.getObject() instanceof Deduction deduction) {
                byMatch.computeIfAbsent(firing, this::newProposal).deductions.add(deduction);
                if (stopwatch != null) {
                    stopwatch.observer.proposed(stage.ruleOf(firing), deduction);
                }
            } else if (event.getObject() instanceof Contradiction contradiction) {
                findings.add(new Finding(stage.ruleOf(firing), contradiction));
            } else if (SuppliedFacts.DERIVED.contains(event.getObject().getClass())) {
                byMatch.computeIfAbsent(firing, this::newProposal).derived.add(event.getObject());
            }
        }

        private Proposal newProposal(Match match) {
            Proposal proposal = new Proposal(stage.ruleOf(match));
            (proposal.rule.role() == RuleInfo.Role.HELPER
                            ? derivations
                            : byRule.computeIfAbsent(proposal.rule, rule -> new ArrayList<>()))
                    .add(proposal);
            return proposal;
        }
    }
}
