package org.pencilmark.facts;

import java.util.List;
import java.util.stream.Stream;
import org.pencilmark.infer.Branch;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;

/** Evidence that is made of links. They are worked out only when a deduction becomes a step, which few do. */
abstract sealed class Argument implements Shown permits Chain, Colour, Fork, Probe, Refutation {
    abstract List<Evidence.Link> links();

    /** The candidates to pick out: by default, all that the links join. */
    List<Candidate> shown() {
        return links().stream()
                .flatMap(link -> Stream.concat(link.from().stream(), link.to().stream()))
                .distinct()
                .toList();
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
