package org.pencilmark.facts;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.infer.Prober;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Words;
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
    public String toString() {
        List<String> givens = refutation().givens().stream().distinct().toList();
        StringJoiner text = new StringJoiner(
                "; ",
                Notation.holds(assumed().each()) + ", then "
                        + (givens.isEmpty() ? "" : "in view of " + Words.and(givens) + ": "),
                "");
        for (Prober.Link link : refutation().links()) {
            String constraints =
                    Words.and(link.constraints().stream().distinct().toList());
            List<Candidate> settled =
                    link.candidates().stream().map(grid.numbering::candidate).toList();
            text.add(
                    settled.isEmpty()
                            ? (refutation().links().size() > 1 ? "and " : "") + constraints + " cannot be completed"
                            : "by " + constraints + ", " + String.join(" and ", Notation.settled(settled)));
        }
        return text.toString();
    }
}
