package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pencilmark.infer.Branch;
import org.pencilmark.infer.Forcing;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.wording.Notation;

/** A candidate that is false whichever way a choice, the stem, is made. In a sentence it tells each branch. */
public final class Fork extends Argument {
    private final Links links;
    private final Choice stem;
    private final Forcing forcing;

    private Fork(Links links, Choice stem, Forcing forcing) {
        this.links = links;
        this.stem = stem;
        this.forcing = forcing;
    }

    static List<Fork> of(Links links, Collection<Choice> stems, Function<List<int[]>, List<Forcing>> search) {
        List<Choice> sorted = inOrder(stems);
        return search
                .apply(sorted.stream().map(stem -> stem.candidates().numbers).toList())
                .stream()
                .map(found -> new Fork(links, sorted.get(found.stem()), found))
                .toList();
    }

    /** Cells first, whatever order Drools collected them in. */
    static List<Choice> inOrder(Collection<Choice> choices) {
        List<Choice> sorted = new ArrayList<>(choices);
        sorted.sort(Comparator.comparingLong(choice -> choice instanceof Places places
                ? ((places.house().index + 1L) << 32) + places.digit()
                : ((Cell) choice).index));
        return sorted;
    }

    public Choice stem() {
        return stem;
    }

    /** The candidate that every branch makes false. */
    public Candidates target() {
        return new Candidates(links.grid, new int[] {forcing.target()});
    }

    /** The candidates along all its branches. */
    public int size() {
        return forcing.size();
    }

    @Override
    List<Evidence.Link> links() {
        return forcing.branches().stream()
                .flatMap(branch -> links(links.grid, branch.links()).stream())
                .distinct()
                .toList();
    }

    /** "if r1c1 is 2, then r2c3 is 4 [Eureka]; if r1c1 is 5, ...". */
    @Override
    public String toString() {
        return forcing.branches().stream().map(this::tell).collect(Collectors.joining("; "));
    }

    private String tell(Branch branch) {
        Candidate assumed = links.grid.numbering.candidate(branch.assumed());
        String eureka = branch.chain()
                .map(path -> path.strong().isEmpty() ? "" : new Chain(links, path).eureka() + "-")
                .map(between -> " [" + assumed + "-" + between + target() + "]")
                .orElse("");
        return "if " + Notation.holds(List.of(assumed)) + Notation.inTurn(links.grid.numbering, branch.truths())
                + ", then " + Notation.fails(target().each()) + eureka;
    }
}
