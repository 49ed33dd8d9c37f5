package org.pencilmark.rules.run;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.FactTable;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.search.Deadline;

/**
 * The sessions of a rule set for one board. It opens each when it is first asked, hands it the facts that its rules
 * match, and benches a rule that fails, which then sits out the rest of the puzzle. Not thread-safe.
 */
final class RuleSessions implements AutoCloseable {
    private final RuleSet rules;
    private final Schedule staging;
    private final Map<String, List<Object>> told = new HashMap<>();
    private final FactTable board;
    private final Referee referee;
    private final boolean testing;
    private final Consumer<RuleFault> faults;
    private final Deadline deadline;
    private final @Nullable RuleSession[] sessions;
    private final boolean[] deriving;
    private final Set<RuleInfo> benched = Collections.newSetFromMap(new IdentityHashMap<>());

    /** In testing, a built-in rule that fails is reported like any other. */
    RuleSessions(
            RuleSet rules,
            FactTable board,
            Referee referee,
            boolean testing,
            Consumer<RuleFault> faults,
            Deadline deadline) {
        this.rules = rules;
        staging = rules.staging(board.board().shape().kind());
        this.board = board;
        this.referee = referee;
        this.testing = testing;
        this.faults = faults;
        this.deadline = deadline;
        sessions = new RuleSession[staging.stages().size()];
        deriving = new boolean[sessions.length];
    }

    Collection<RuleSession.Finding> findings(int stage) {
        return ask(stage, List.of(), 0, RuleSession::findings);
    }

    Collection<Proposal> proposals(Schedule.Turn turn) {
        if (isBenched(turn.rule()) || isFutile(turn)) {
            return List.of();
        }
        // Asked again after a failure, by which time the rule may be benched.
        return ask(
                turn.stage(),
                turn.needs(),
                turn.rule().cost(),
                session -> isBenched(turn.rule()) ? List.of() : session.proposals(turn));
    }

    boolean isBenched(RuleInfo rule) {
        return benched.contains(rule);
    }

    void bench(RuleInfo rule, RuleFault fault) {
        benched.add(rule);
        faults.accept(fault);
    }

    /** Says whether the failure is news. */
    boolean fail(int stage, RuleFailure failure) {
        if (!testing && staging.isTrusted(stage)) {
            throw new IllegalStateException(failure.fault().message(), failure);
        }
        boolean news = !isBenched(failure.rule());
        if (news) {
            bench(failure.rule(), failure.fault());
        }
        return news;
    }

    private <T> Collection<T> ask(
            int stage, List<String> needs, double cost, Function<RuleSession, Collection<T>> question) {
        deadline.check();
        RuleGroup definition = staging.stages().get(stage);
        while (benched.isEmpty() || !benched.containsAll(definition.rules())) {
            try {
                return question.apply(session(stage, needs, cost));
            } catch (RuleFailure failure) {
                discard(stage);
                // A rule that fails again, though benched, does so as the facts arrive: its whole stage is lost.
                if (!fail(stage, failure)) {
                    benched.addAll(definition.rules());
                }
            }
        }
        return List.of();
    }

    private RuleSession session(int stage, List<String> needs, double cost) {
        RuleGroup definition = staging.stages().get(stage);
        RuleSession session = sessions[stage];
        boolean current = session != null && session.isUpToDate(board);
        if (session != null && current && needs.isEmpty()) {
            return session;
        }
        Map<Object, Collection<?>> supplies = new LinkedHashMap<>();
        gather(needs, cost, supplies);
        gather(current ? List.of() : definition.helpersNeed(), definition.leastCost(), supplies);
        if (session == null || !(current || session.isWorthKeeping(board))) {
            discard(stage);
            session = new RuleSession(definition, deadline, rules.observer());
            sessions[stage] = session;
        }
        if (!current) {
            session.catchUp(board);
        }
        supplies.forEach(session::supply);
        session.settle();
        return session;
    }

    /** The facts of these types that a rule of this cost gets, by where they come from. */
    private void gather(List<String> types, double cost, Map<Object, Collection<?>> supplies) {
        for (String type : types) {
            if (!SuppliedFacts.isDerived(type)) {
                supplies.put(type, told(type));
            }
            for (int stage : staging.suppliersOf(type)) {
                RuleGroup supplier = staging.stages().get(stage);
                if (!deriving[stage] && supplier.leastCost() <= cost) {
                    deriving[stage] = true;
                    try {
                        supplies.put(supplier, ask(stage, List.of(), 0, RuleSession::derived));
                    } finally {
                        deriving[stage] = false;
                    }
                }
            }
        }
    }

    private List<Object> told(String type) {
        return told.computeIfAbsent(type, key -> rules.told(type, referee));
    }

    /** No built-in rule has a use for the absence of a fact that the loop tells, so its package need not even be loaded. */
    private boolean isFutile(Schedule.Turn turn) {
        for (String type : turn.needs()) {
            if (staging.stages().get(turn.stage()).isTrusted()
                    && !SuppliedFacts.isDerived(type)
                    && told(type).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private void discard(int stage) {
        RuleSession session = sessions[stage];
        if (session != null) {
            session.close();
            sessions[stage] = null;
        }
    }

    @Override
    public void close() {
        for (int stage = 0; stage < sessions.length; stage++) {
            discard(stage);
        }
    }
}
