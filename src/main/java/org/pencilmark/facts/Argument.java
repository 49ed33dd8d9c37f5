package org.pencilmark.facts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.infer.Branch;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Proof;

/** Evidence that is made of links. They are worked out only when a deduction becomes a step, which few do. */
abstract sealed class Argument implements Shown permits Chain, Colour, Fork, Probe, TreeArgument {
    abstract List<Evidence.Link> links();

    /** What it is in a sentence. */
    abstract Phrase phrase();

    /** The candidates to pick out: by default, all that the links join. */
    List<Candidate> shown() {
        return endsOf(links());
    }

    static List<Candidate> endsOf(List<Evidence.Link> links) {
        return links.stream()
                .flatMap(link -> Stream.concat(link.from().stream(), link.to().stream()))
                .distinct()
                .toList();
    }

    /** The names of the houses and clues that it goes through, where its links do not show them. */
    List<String> constraints() {
        return List.of();
    }

    /** The names of what else it needs, which is not where a hint should point. */
    List<String> uses() {
        return List.of();
    }

    /** The nodes that what it rules out is weakly linked to, where its links do not show that. */
    List<Candidates> linkedToTargets() {
        return List.of();
    }

    /** The reasons of the derived facts that it rests on. */
    List<Reason> reasons() {
        return List.of();
    }

    /** The parts of its sentence that can be drawn one at a time. */
    List<Evidence.Branch> branches() {
        return List.of();
    }

    Optional<Proof> proof() {
        return Optional.empty();
    }

    static List<Reason> reasonsOf(List<StrongLink> links) {
        return links.stream().flatMap(link -> link.reason().stream()).toList();
    }

    static Evidence.Link link(Candidates from, Candidates to, boolean strong) {
        return new Evidence.Link(from.each(), to.each(), strong);
    }

    static List<Evidence.Link> links(Grid grid, List<Branch.Link> links) {
        return links.stream()
                .map(link -> link(new Candidates(grid, link.from()), new Candidates(grid, link.to()), link.strong()))
                .toList();
    }
}
