package org.pencilmark.facts;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.infer.Prober;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.wording.Notation;

/** A candidate that, if it were true, would break a constraint. In a sentence it tells how. */
public final class Probe extends Argument {
    private final Grid grid;
    private final Prober prober;
    private final int assumed;
    private final int rounds;
    private Prober.@Nullable Proof proof;

    Probe(Grid grid, Prober prober, int assumed, int rounds) {
        this.grid = grid;
        this.prober = prober;
        this.assumed = assumed;
        this.rounds = rounds;
    }

    public Candidates assumed() {
        return new Candidates(grid, new int[] {assumed});
    }

    /** The rounds within which it fails: a power of 2, or the bound. */
    public int rounds() {
        return rounds;
    }

    /** A constraint is no link between two candidates. */
    @Override
    List<Evidence.Link> links() {
        return List.of();
    }

    @Override
    List<Candidate> shown() {
        return refutation().links().stream()
                .flatMap(link -> link.candidates().stream())
                .map(grid.numbering::candidate)
                .toList();
    }

    @Override
    List<String> uses() {
        return Stream.concat(
                        refutation().givens().stream(),
                        refutation().links().stream().flatMap(link -> link.constraints().stream()))
                .distinct()
                .toList();
    }

    private Prober.Proof refutation() {
        if (proof == null) {
            proof = prober.proof(assumed);
        }
        return proof;
    }

    /** "r1c1 is filled, then by row 1, r1c2 is empty; and column 2 cannot be completed". */
    @Override
    Phrase phrase() {
        List<Message> told = refutation().links().stream().map(this::tell).toList();
        List<String> givens = refutation().givens().stream().distinct().toList();
        Message supposed = Notation.holds(assumed().each());
        Phrase consequences = Joint.SEMICOLONS.of(told);
        return givens.isEmpty()
                ? Message.of("{}, then {}", supposed, consequences)
                : Message.of("{}, then in view of {}: {}", supposed, Joint.AND.of(givens), consequences);
    }

    private Message tell(Prober.Link link) {
        Phrase constraints = Joint.AND.of(link.constraints().stream().distinct().toList());
        List<Candidate> settled =
                link.candidates().stream().map(grid.numbering::candidate).toList();
        if (!settled.isEmpty()) {
            return Message.of("by {}, {}", constraints, Notation.together(Notation.settled(settled)));
        }
        Message failure = Message.of("{} cannot be completed", constraints);
        return refutation().links().size() > 1 ? Message.of("and {}", failure) : failure;
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
