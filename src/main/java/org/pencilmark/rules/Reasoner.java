package org.pencilmark.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.Board;
import org.pencilmark.facts.Deduction;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.search.Deadline;

/**
 * Asks the rules about one board: for a contradiction, for the cheapest step, or for all steps. The answers depend on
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
    private final Board board;
    private final @Nullable Referee referee;
    private final Consumer<RuleFault> faults;
    private final Deadline deadline;
    private final @Nullable Session[] sessions;
    private final Set<RuleInfo> benched = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A deduction with what it is sorted by. */
    private record Offer(RuleSet.Turn turn, Deduction deduction, int firstEffect) implements Comparable<Offer> {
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

    /** With no referee, every claim is passed on, and a built-in rule that fails is reported like any other. */
    public Reasoner(
            RuleSet rules, Board board, @Nullable Referee referee, Consumer<RuleFault> faults, Deadline deadline) {
        this.rules = rules;
        this.board = board;
        this.referee = referee;
        this.faults = faults;
        this.deadline = deadline;
        sessions = new Session[rules.stages().size()];
    }

    /** Why the position has no solution, if a contradiction rule can tell. */
    public Optional<String> contradiction() {
        // By rule, so that a clash is named before its consequences.
        return findings().stream()
                .min(Comparator.comparing(
                                (Session.Finding finding) -> finding.rule().name())
                        .thenComparing(finding -> finding.contradiction().reason()))
                .map(finding -> finding.contradiction().reason());
    }

    List<Session.Finding> findings() {
        List<Session.Finding> findings = new ArrayList<>(0);
        for (int stage = 0; stage < sessions.length; stage++) {
            if (rules.stages().get(stage).findsContradictions()) {
                for (Session.Finding finding : ask(stage, Session::findings)) {
                    if (!benched.contains(finding.rule()) && upheld(stage, finding)) {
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
            List<Offer> best = new ArrayList<>();
            for (RuleSet.Turn turn : rules.turns()) {
                if (!best.isEmpty()
                        && best.get(0).deduction().cost() < turn.rule().cost()) {
                    break;
                }
                offers(turn, offer -> {
                    int order = best.isEmpty() ? 0 : offer.compareTo(best.get(0));
                    if (order < 0) {
                        best.clear();
                    }
                    if (order <= 0) {
                        best.add(offer);
                    }
                });
            }
            if (best.isEmpty()) {
                return Optional.empty();
            }
            List<Claim> claims = claims(best);
            if (!claims.isEmpty() && upheld(claims.get(0))) {
                Observer observer = rules.observer();
                if (observer != null) {
                    observer.chosen(claims.get(0).offer().turn().rule());
                }
                return Optional.of(claims.get(0).step());
            }
        }
    }

    /** Every step that is open, easiest first. */
    public List<Step> all() {
        List<Offer> offers = new ArrayList<>();
        rules.turns().forEach(turn -> offers(turn, offers::add));
        List<Claim> sound = new ArrayList<>();
        for (Claim claim : claims(offers)) {
            if (upheld(claim)) {
                sound.add(claim);
            }
        }
        return sound.stream().map(Claim::step).distinct().toList();
    }

    private void offers(RuleSet.Turn turn, Consumer<Offer> taker) {
        if (benched.contains(turn.rule())) {
            return;
        }
        // Asked again after a failure, by which time the rule may be benched.
        Function<Session, List<Proposal>> question =
                session -> benched.contains(turn.rule()) ? List.of() : session.proposals(turn);
        for (Proposal proposal : ask(turn.stage(), question)) {
            for (Deduction deduction : proposal.deductions) {
                taker.accept(new Offer(turn, deduction, Board.firstEffect(deduction)));
            }
        }
    }

    /** The offers as steps, easiest first. */
    private List<Claim> claims(List<Offer> offers) {
        List<Claim> claims = new ArrayList<>(offers.size());
        for (Offer offer : offers) {
            try {
                claims.add(new Claim(offer, offer.deduction().toStep()));
            } catch (RuntimeException thrown) {
                fail(offer.turn().stage(), new RuleFailure(offer.turn().rule(), thrown));
            }
        }
        claims.sort(EASIEST_FIRST);
        return claims;
    }

    private <T> List<T> ask(int stage, Function<Session, List<T>> question) {
        deadline.check();
        Stage definition = rules.stages().get(stage);
        while (benched.isEmpty() || !benched.containsAll(definition.rules())) {
            try {
                return question.apply(session(stage));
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

    private Session session(int stage) {
        Session session = sessions[stage];
        if (session != null && session.isUpToDate(board)) {
            return session;
        }
        if (session == null || !rules.stages().get(stage).isIncremental()) {
            discard(stage);
            session = new Session(rules.stages().get(stage), deadline, rules.observer());
            sessions[stage] = session;
        }
        session.catchUp(board);
        return session;
    }

    private boolean upheld(Claim claim) {
        RuleInfo rule = claim.offer().turn().rule();
        if (referee == null || rules.stages().get(claim.offer().turn().stage()).isTrusted()) {
            return true;
        }
        if (!benched.contains(rule)) {
            referee.objection(claim.step()).ifPresent(why -> bench(rule, why.toString(), Optional.of(claim.step())));
        }
        return !benched.contains(rule);
    }

    private boolean upheld(int stage, Session.Finding finding) {
        if (referee == null
                || rules.stages().get(stage).isTrusted()
                || referee.solution().isEmpty()) {
            return true;
        }
        bench(
                finding.rule(),
                "the puzzle has a solution, but it says that " + finding.contradiction(),
                Optional.empty());
        return false;
    }

    private void bench(RuleInfo rule, String why, Optional<Step> step) {
        benched.add(rule);
        String message = rule.source() + ": the rule " + Words.quote(rule.name()) + " is unsound: " + why;
        faults.accept(new RuleFault(rule.technique(), message, step));
    }

    /** Says whether the failure is news. */
    private boolean fail(int stage, RuleFailure failure) {
        if (referee != null && rules.stages().get(stage).isTrusted()) {
            throw new IllegalStateException(failure.fault().message(), failure);
        }
        boolean news = benched.add(failure.rule());
        if (news) {
            faults.accept(failure.fault());
        }
        return news;
    }

    private void discard(int stage) {
        Session session = sessions[stage];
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
