package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Contradiction;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.FactTable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.search.Deadline;

/**
 * Asks the rules about one position: for a contradiction, for the cheapest step, or for all steps. The answers depend on
 * the position alone, never on the order in which Drools fires. What a user's rule says is put to a {@link Referee}
 * first; a rule that fails or is refuted is reported and sits out the rest of the puzzle. Not thread-safe.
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
    private final Schedule staging;
    private final Board board;
    private final Purpose purpose;
    private final Referee referee;
    private final RuleSessions panel;

    /** Why the rules are asked. */
    public enum Purpose {
        /** A search follows, so the dear techniques are spared a puzzle that has no single solution. */
        SOLVING,
        /** Every technique has its say. */
        ADVISING,
        /** Every claim is passed on unchecked. */
        TESTING
    }

    /** A deduction with what it is sorted by. */
    private record Offer(Schedule.Turn turn, Deduction deduction, int firstEffect) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            int order = Double.compare(deduction.cost(), other.deduction.cost());
            if (order == 0) {
                order = turn.technique().compareTo(other.turn.technique());
            }
            return order != 0 ? order : Integer.compare(firstEffect, other.firstEffect);
        }
    }

    private record Claim(Offer offer, Step step) {}

    private static final Comparator<Claim> EASIEST_FIRST =
            Comparator.comparing(Claim::offer).thenComparing(Claim::step, TIE_BREAK);

    public Reasoner(RuleSet rules, Puzzle puzzle, Purpose purpose, Consumer<RuleFault> faults, Deadline deadline) {
        this.rules = rules;
        staging = rules.staging(puzzle.shape().kind());
        this.purpose = purpose;
        Layout layout = rules.layoutOf(puzzle, deadline);
        board = new Board(layout, puzzle);
        board.interruptBy(deadline::check);
        referee = new Referee(layout, puzzle, deadline);
        panel = new RuleSessions(rules, new FactTable(board), referee, purpose == Purpose.TESTING, faults, deadline);
    }

    /** The position that the questions are about. Apply steps to it to move on. */
    public Board board() {
        return board;
    }

    /** Why the position has no solution, if a contradiction rule can tell. */
    public Optional<String> contradiction() {
        // By rule, so that a clash is named before its consequences.
        return findings().stream()
                .min(Comparator.comparing(
                                (RuleSession.Finding finding) -> finding.rule().name())
                        .thenComparing(finding -> finding.contradiction().reason()))
                .map(finding -> finding.contradiction().reason());
    }

    /** What the contradiction rules with this name have found. */
    public List<Contradiction> contradictions(String name) {
        return findings().stream()
                .filter(finding -> finding.rule().technique().equals(name))
                .map(RuleSession.Finding::contradiction)
                .toList();
    }

    private List<RuleSession.Finding> findings() {
        List<RuleSession.Finding> findings = new ArrayList<>(0);
        for (int stage = 0; stage < staging.stages().size(); stage++) {
            if (staging.stages().get(stage).findsContradictions()) {
                for (RuleSession.Finding finding : panel.findings(stage)) {
                    if (upheld(stage, finding)) {
                        findings.add(finding);
                    }
                }
            }
        }
        return findings;
    }

    /** The easiest step. No rule that is dearer than it is consulted. */
    public Optional<Step> cheapest() {
        while (true) {
            List<Offer> best = least(Comparator.naturalOrder());
            if (best.isEmpty()) {
                return Optional.empty();
            }
            List<Claim> claims = claims(best);
            if (!claims.isEmpty() && upheld(claims.get(0))) {
                RuleObserver observer = rules.observer();
                if (observer != null) {
                    observer.chosen(claims.get(0).offer().turn().rule());
                }
                return Optional.of(claims.get(0).step());
            }
        }
    }

    /** Every step of the least cost. */
    public List<Step> allCheapest() {
        while (true) {
            List<Offer> best =
                    least(Comparator.comparingDouble(offer -> offer.deduction().cost()));
            List<Step> steps = steps(best);
            if (best.isEmpty() || !steps.isEmpty()) {
                return steps;
            }
        }
    }

    /** Every step that is open, easiest first. */
    public List<Step> all() {
        List<Offer> offers = new ArrayList<>();
        staging.turns().forEach(turn -> offers(turn, offers::add));
        return steps(offers);
    }

    /** The offers that come first in an order that begins with their cost. */
    private List<Offer> least(Comparator<Offer> order) {
        List<Offer> best = new ArrayList<>();
        for (Schedule.Turn turn : staging.turns()) {
            if (!best.isEmpty() && best.get(0).deduction().cost() < turn.rule().cost()) {
                break;
            }
            offers(turn, offer -> {
                int rank = best.isEmpty() ? 0 : order.compare(offer, best.get(0));
                if (rank < 0) {
                    best.clear();
                }
                if (rank <= 0) {
                    best.add(offer);
                }
            });
        }
        return best;
    }

    private void offers(Schedule.Turn turn, Consumer<Offer> taker) {
        RuleInfo rule = turn.rule();
        if (board.shape().side() > Math.max(rule.side(), rules.bounds().side())
                || (rule.side() != RuleInfo.ANY_SIDE && purpose == Purpose.SOLVING && !referee.hasOneSolution())) {
            return;
        }
        for (Proposal proposal : panel.proposals(turn)) {
            for (Deduction deduction : proposal.deductions) {
                taker.accept(new Offer(turn, deduction, FactTable.firstEffect(deduction)));
            }
        }
    }

    private List<Step> steps(List<Offer> offers) {
        return claims(offers).stream()
                .filter(this::upheld)
                .map(Claim::step)
                .distinct()
                .toList();
    }

    /** The offers as steps, easiest first. */
    private List<Claim> claims(List<Offer> offers) {
        List<Claim> claims = new ArrayList<>(offers.size());
        for (Offer offer : offers) {
            try {
                claims.add(new Claim(offer, offer.deduction().toStep()));
            } catch (RuntimeException thrown) {
                panel.fail(offer.turn().stage(), new RuleFailure(offer.turn().rule(), thrown));
            }
        }
        claims.sort(EASIEST_FIRST);
        return claims;
    }

    private boolean upheld(Claim claim) {
        Schedule.Turn turn = claim.offer().turn();
        if (needsChecking(turn.stage(), turn.rule())) {
            referee.objection(claim.step())
                    .ifPresent(why -> bench(turn.rule(), why.toString(), Optional.of(claim.step())));
        }
        return !panel.isBenched(turn.rule());
    }

    private boolean upheld(int stage, RuleSession.Finding finding) {
        if (needsChecking(stage, finding.rule()) && referee.solution().isPresent()) {
            bench(
                    finding.rule(),
                    "the puzzle has a solution, but it says that " + finding.contradiction(),
                    Optional.empty());
        }
        return !panel.isBenched(finding.rule());
    }

    private boolean needsChecking(int stage, RuleInfo rule) {
        return purpose != Purpose.TESTING && !staging.isTrusted(stage) && !panel.isBenched(rule);
    }

    private void bench(RuleInfo rule, String why, Optional<Step> step) {
        String message = rule.source() + ": the rule " + Words.quote(rule.name()) + " is unsound: " + why
                + staging.suspects(rule);
        panel.bench(rule, new RuleFault(rule.technique(), message, step));
    }

    @Override
    public void close() {
        panel.close();
    }
}
