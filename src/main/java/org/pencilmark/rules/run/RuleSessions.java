package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.FactTable;
import org.pencilmark.facts.Unique;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;

/**
 * The sessions of a rule set for one board. It opens each when it is first asked, supplies it with the facts that its
 * rules match, and suspends a rule that fails for the rest of the puzzle. Not thread-safe.
 */
final class RuleSessions implements AutoCloseable {
    private final RuleSet rules;
    private final Schedule schedule;
    private final FactTable facts;
    private final Referee referee;
    private final boolean testing;
    private final boolean sifts;
    private final Consumer<RuleFault> faults;
    private final Map<RuleGroup, RuleSession> sessions = new HashMap<>();
    private final Map<String, List<Object>> solverFacts = new HashMap<>();
    private final Set<RuleInfo> suspended = new HashSet<>();
    private final @Nullable SessionCheck check;

    /** The suppliers that are working out their facts, each for the one before it. */
    private final List<RuleGroup> deriving = new ArrayList<>();

    /** When suppliers need each other, the lowest index in {@link #deriving} of one that was skipped to break the cycle. */
    private int cycleStart;

    /**
     * Opens no session yet.
     *
     * @param testing whether a built-in rule that fails is reported like any other
     * @param sifts whether rules that say {@code @oneDigit} are taken at their word, and spared most digits
     */
    RuleSessions(
            RuleSet rules,
            Schedule schedule,
            FactTable facts,
            Referee referee,
            boolean testing,
            boolean sifts,
            Consumer<RuleFault> faults,
            @Nullable SessionCheck check) {
        this.rules = rules;
        this.schedule = schedule;
        this.facts = facts;
        this.referee = referee;
        this.testing = testing;
        this.sifts = sifts;
        this.faults = faults;
        this.check = check;
    }

    Collection<RuleSession.FoundContradiction> contradictions(RuleGroup group) {
        return checked(group, from -> from.ask(group, List.of(), 0, RuleSession::contradictions));
    }

    /** Gives a rule its turn, and chooses among its proposals. */
    Collection<Deduction> proposals(Schedule.Turn turn, Function<Proposals, List<Deduction>> choice) {
        if (isSuspended(turn.rule()) || lacksSolverFact(turn.group(), turn.needs())) {
            return List.of();
        }
        if (check != null) {
            checked(turn.group(), from -> from.choose(turn, Proposals::all));
        }
        return choose(turn, choice);
    }

    private Collection<Deduction> choose(Schedule.Turn turn, Function<Proposals, List<Deduction>> choice) {
        return ask(turn.group(), turn.needs(), turn.rule().cost(), session -> {
            // The question is repeated after a failure, by which time the rule may be suspended.
            Proposals proposals = isSuspended(turn.rule()) ? null : session.proposals(turn);
            return proposals == null ? List.of() : choice.apply(proposals);
        });
    }

    boolean isSuspended(RuleInfo rule) {
        return !suspended.isEmpty() && suspended.contains(rule);
    }

    /** Reports the fault and returns true, unless the rule is suspended already. */
    boolean suspend(RuleInfo rule, RuleFault fault) {
        boolean first = suspended.add(rule);
        if (first) {
            faults.accept(fault);
        }
        return first;
    }

    /** Returns true the first time that this rule fails. Outside testing, a trusted rule's failure is a bug, and is thrown. */
    boolean fail(RuleGroup group, RuleFailure failure) {
        if (!testing && schedule.isTrusted(group)) {
            throw new IllegalStateException(failure.fault().message(), failure);
        }
        return suspend(failure.rule(), failure.fault());
    }

    /** Once a rule has failed, sessions differ by when they were opened, so there is no more to check. */
    private <T> Collection<T> checked(RuleGroup group, Function<RuleSessions, Collection<T>> question) {
        Collection<T> answer = question.apply(this);
        if (check != null && suspended.isEmpty() && deriving.isEmpty()) {
            check.compare(group, facts.version(), answer, question);
        }
        return answer;
    }

    private <T> Collection<T> ask(
            RuleGroup group, List<String> needs, double cost, Function<RuleSession, Collection<T>> question) {
        if (lacksSolverFact(group, group.neededByAll)) {
            return List.of();
        }
        referee.deadline.check();
        while (suspended.isEmpty() || !suspended.containsAll(group.rules)) {
            try {
                return question.apply(session(group, needs, cost));
            } catch (RuleFailure failure) {
                discard(group);
                // A suspended rule that fails again does so as the facts arrive, so no rule of its group can run.
                if (!fail(group, failure)) {
                    suspended.addAll(group.rules);
                }
                referee.deadline.check();
            }
        }
        return List.of();
    }

    private RuleSession session(RuleGroup group, List<String> needs, double cost) {
        RuleSession session = sessions.get(group);
        boolean current = session != null && session.isUpToDate(facts);
        if (session != null && current && needs.isEmpty()) {
            return session;
        }
        Map<Object, Collection<?>> supplies = Map.of();
        if (!needs.isEmpty() || !group.mainGroupNeeds.isEmpty()) {
            supplies = new LinkedHashMap<>();
            gather(needs, cost, supplies);
            gather(current && !group.collects ? List.of() : group.mainGroupNeeds, group.leastCost, supplies);
        }
        if (session == null || !(current || session.isWorthKeeping(facts)) || !session.canTake(supplies)) {
            discard(group);
            session = new RuleSession(group, sifts && group.oneDigit, referee.deadline, rules.observer);
            sessions.put(group, session);
        }
        session.catchUp(facts, supplies);
        return session;
    }

    /** Adds the facts of these types that a rule of this cost gets, each under its source. */
    private void gather(List<String> types, double cost, Map<Object, Collection<?>> supplies) {
        for (String type : types) {
            if (!SuppliedFacts.isDerived(type)) {
                supplies.put(type, solverFacts(type));
            }
            for (RuleGroup supplier : schedule.suppliersOf(type)) {
                if (supplier.leastCost <= cost && deriving.contains(supplier)) {
                    cycleStart = Math.min(cycleStart, deriving.indexOf(supplier));
                } else if (supplier.leastCost <= cost) {
                    supplies.put(supplier, checked(supplier, from -> from.derive(supplier)));
                }
            }
        }
    }

    /** A supplier that lacked some facts because of a cycle has an incomplete session, which is not kept. */
    private Collection<Object> derive(RuleGroup supplier) {
        int index = deriving.size();
        int outerCycleStart = cycleStart;
        cycleStart = index;
        deriving.add(supplier);
        try {
            return ask(supplier, List.of(), 0, RuleSession::derived);
        } finally {
            deriving.remove(index);
            if (cycleStart < index) {
                discard(supplier);
            }
            cycleStart = Math.min(cycleStart, outerCycleStart);
        }
    }

    private List<Object> solverFacts(String type) {
        boolean assumed = rules.observer != null
                && rules.observer.assumesUniqueness()
                && type.equals(Unique.class.getSimpleName());
        return solverFacts.computeIfAbsent(
                type, key -> assumed ? List.of(new Unique()) : rules.solverFacts(type, referee));
    }

    /** No built-in rule says {@code not Unique()} or the like, so without such a fact its package need not be loaded. */
    private boolean lacksSolverFact(RuleGroup group, List<String> needs) {
        for (int i = 0; group.builtIn && i < needs.size(); i++) {
            String type = needs.get(i);
            if (!SuppliedFacts.isDerived(type) && solverFacts(type).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private void discard(RuleGroup group) {
        RuleSession session = sessions.remove(group);
        if (session != null) {
            session.close();
        }
    }

    @Override
    public void close() {
        sessions.values().forEach(RuleSession::close);
        sessions.clear();
        if (check != null) {
            check.close();
        }
    }
}
