package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Contradiction;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.FactTable;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.RuleSession.FoundContradiction;

/**
 * Asks the rules about one position: for a contradiction, for the cheapest step, or for all steps. The answers depend on
 * the position alone, never on the order in which Drools fires. What a user's rule says is checked by a {@link Referee}
 * first; a rule that fails or is refuted is reported, and suspended for the rest of the puzzle. Not thread-safe.
 */
public final class Reasoner implements AutoCloseable {
    private static final Comparator<List<Candidate>> READING_ORDER =
            Comparator.comparing(candidates -> candidates.toArray(new Candidate[0]), Arrays::compare);

    /** Among deductions that tie on cost, technique and first candidate: the greater effect, then any fixed order. */
    private static final Comparator<Step> TIE_BREAK = Comparator.comparingInt(
                    (Step step) -> -step.place().size() - step.remove().size())
            .thenComparing(Step::place, READING_ORDER)
            .thenComparing(Step::remove, READING_ORDER)
            .thenComparing(Step::because)
            .thenComparing(step -> step.evidence().toString());

    private final RuleSet rules;
    private final Schedule schedule;
    private final Board board;
    private final Purpose purpose;
    private final Referee referee;
    private final RuleSessions sessions;

    /** Why the rules are asked. */
    public enum Purpose {
        /** A search follows, so the expensive techniques, those with a {@code @side}, run only if there is just one solution. */
        SOLVING,
        /** Every technique runs. */
        ADVISING,
        /** Every conclusion is passed on unchecked. */
        TESTING
    }

    /** A deduction with what it is sorted by. */
    private record Proposal(Schedule.Turn turn, Deduction deduction, int firstEffect) implements Comparable<Proposal> {
        Proposal(Schedule.Turn turn, Deduction deduction) {
            this(turn, deduction, FactTable.firstEffect(deduction));
        }

        @Override
        public int compareTo(Proposal other) {
            int order = Double.compare(deduction.cost(), other.deduction.cost());
            if (order == 0) {
                order = turn.technique().compareTo(other.turn.technique());
            }
            return order != 0 ? order : Integer.compare(firstEffect, other.firstEffect);
        }
    }

    private record ProposedStep(Proposal proposal, Step step) {}

    private static final Comparator<ProposedStep> EASIEST_FIRST =
            Comparator.comparing(ProposedStep::proposal).thenComparing(ProposedStep::step, TIE_BREAK);

    public Reasoner(RuleSet rules, Puzzle puzzle, Purpose purpose, Consumer<RuleFault> faults, Deadline deadline) {
        this.rules = rules;
        schedule = rules.schedule(puzzle);
        this.purpose = purpose;
        Layout layout = rules.layoutOf(puzzle, deadline);
        board = rules.board(layout, puzzle);

        referee = new Referee(layout, puzzle, deadline);
        FactTable facts = PuzzleKind.facts(board);
        boolean testing = purpose == Purpose.TESTING;
        SessionCheck check = rules.checksSessions
                ? new SessionCheck(
                        () -> new RuleSessions(rules, schedule, facts, referee, testing, false, fault -> {}, null))
                : null;
        sessions = new RuleSessions(rules, schedule, facts, referee, testing, !testing, faults, check);
    }

    /** The position that the questions are about. Apply steps to it to move on. */
    public Board board() {
        return board;
    }

    /** Why the position has no solution, if a contradiction rule can tell. */
    public Optional<Message> contradiction() {
        List<FoundContradiction> all = contradictions();
        // By rule, so that a clash is named before its consequences.
        return all.isEmpty()
                ? Optional.empty()
                : all.stream()
                        .min(Comparator.comparing((FoundContradiction found) ->
                                        found.rule().name())
                                .thenComparing(FoundContradiction::toString))
                        .map(found -> found.contradiction().message());
    }

    /** What the contradiction rules with this name have found. */
    public List<Contradiction> contradictions(String name) {
        return contradictions().stream()
                .filter(found -> found.rule().technique().equals(name))
                .map(FoundContradiction::contradiction)
                .toList();
    }

    private List<FoundContradiction> contradictions() {
        List<FoundContradiction> accepted = new ArrayList<>(0);
        for (RuleGroup group : schedule.findingContradictions) {
            for (FoundContradiction found : sessions.contradictions(group)) {
                if (isAccepted(group, found)) {
                    accepted.add(found);
                }
            }
        }
        return accepted;
    }

    /** The easiest step. No rule that costs more than it is consulted. */
    public Optional<Step> cheapest() {
        while (true) {
            List<Proposal> best = least(Comparator.naturalOrder(), Proposals::leading, rule -> true);
            if (best.isEmpty()) {
                return Optional.empty();
            }
            List<ProposedStep> steps = toSteps(best);
            if (!steps.isEmpty() && isAccepted(steps.get(0))) {
                if (rules.observer != null) {
                    rules.observer.chosen(steps.get(0).proposal().turn().rule());
                }
                return Optional.of(steps.get(0).step());
            }
        }
    }

    /** Every step of the least cost. */
    public List<Step> allCheapest() {
        return allCheapestOf(rule -> true);
    }

    /** The same among the rules that pass the test. No other is consulted. */
    public List<Step> allCheapestOf(Predicate<RuleInfo> consulted) {
        while (true) {
            List<Proposal> best = least(
                    Comparator.comparingDouble(proposal -> proposal.deduction().cost()), Proposals::all, consulted);
            List<Step> steps = steps(best);
            if (best.isEmpty() || !steps.isEmpty()) {
                return steps;
            }
        }
    }

    /** Every step that is open, easiest first. */
    public List<Step> all() {
        List<Proposal> proposals = new ArrayList<>();
        for (Schedule.Turn turn : schedule.turns) {
            proposals(turn, Proposals::all).forEach(deduction -> proposals.add(new Proposal(turn, deduction)));
        }
        return steps(proposals);
    }

    /** The proposals that tie for first place in an order, which must compare costs first. The choice keeps at least those. */
    private List<Proposal> least(
            Comparator<Proposal> order, Function<Proposals, List<Deduction>> choice, Predicate<RuleInfo> consulted) {
        List<Proposal> best = new ArrayList<>();
        for (Schedule.Turn turn : schedule.turns) {
            if (!best.isEmpty() && best.get(0).deduction().cost() < turn.rule().cost()) {
                break;
            }
            if (!consulted.test(turn.rule())) {
                continue;
            }
            for (Deduction deduction : proposals(turn, choice)) {
                Proposal proposal = new Proposal(turn, deduction);
                int rank = best.isEmpty() ? 0 : order.compare(proposal, best.get(0));
                if (rank < 0) {
                    best.clear();
                }
                if (rank <= 0) {
                    best.add(proposal);
                }
            }
        }
        return best;
    }

    private Collection<Deduction> proposals(Schedule.Turn turn, Function<Proposals, List<Deduction>> choice) {
        RuleInfo rule = turn.rule();
        if (board.shape().side() > Math.max(rule.side(), rules.bounds.side())
                || (rule.hasSideLimit() && purpose == Purpose.SOLVING && !referee.hasOneSolution())) {
            return List.of();
        }
        return sessions.proposals(turn, choice);
    }

    private List<Step> steps(List<Proposal> proposals) {
        return toSteps(proposals).stream()
                .filter(this::isAccepted)
                .map(ProposedStep::step)
                .distinct()
                .toList();
    }

    /** The proposals as steps, easiest first. */
    private List<ProposedStep> toSteps(List<Proposal> proposals) {
        List<ProposedStep> steps = new ArrayList<>(proposals.size());
        for (Proposal proposal : proposals) {
            Deadline.tick();
            try {
                steps.add(new ProposedStep(proposal, proposal.deduction().toStep()));
            } catch (Deadline.Expired | CancellationException stopped) {
                throw stopped;
            } catch (RuntimeException thrown) {
                sessions.fail(
                        proposal.turn().group(), new RuleFailure(proposal.turn().rule(), thrown));
            }
        }
        steps.sort(EASIEST_FIRST);
        return steps;
    }

    private boolean isAccepted(ProposedStep proposed) {
        Schedule.Turn turn = proposed.proposal().turn();
        if (needsChecking(turn.group(), turn.rule())) {
            referee.objection(proposed.step()).ifPresent(why -> reportUnsound(turn.rule(), why.toString(), why.step()));
        }
        return !sessions.isSuspended(turn.rule());
    }

    private boolean isAccepted(RuleGroup group, FoundContradiction found) {
        if (needsChecking(group, found.rule()) && referee.solution().isPresent()) {
            reportUnsound(found.rule(), "the puzzle has a solution, but it says that " + found.contradiction(), null);
        }
        return !sessions.isSuspended(found.rule());
    }

    private boolean needsChecking(RuleGroup group, RuleInfo rule) {
        return purpose != Purpose.TESTING && !schedule.isTrusted(group) && !sessions.isSuspended(rule);
    }

    private void reportUnsound(RuleInfo rule, String why, @Nullable Step step) {
        String message = rule.mention() + " is unsound: " + why + schedule.suspects(rule);
        sessions.suspend(rule, new RuleFault(rule.technique(), message, Optional.ofNullable(step)));
    }

    @Override
    public void close() {
        sessions.close();
    }
}
