package org.pencilmark.facts;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.Chains;
import org.pencilmark.infer.LinkGraph;
import org.pencilmark.infer.WeakLinks;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Words;

/**
 * The links that a rule has chosen, as a graph to search. A set of candidates counts as true if one of them is. Every
 * search gives the shortest way, and the same one whatever order the links came in.
 */
public final class Links {
    final Grid grid;
    final List<StrongLink> strong;
    final LinkGraph graph;
    private final Chains search;
    private final Map<List<Integer>, List<Chain>> chains = new HashMap<>();
    private @Nullable List<Colour> colours;

    private Links(Grid grid, List<StrongLink> strong, WeakLinks weak) {
        this.grid = grid;
        this.strong = strong;
        graph = new LinkGraph(weak, strong.stream().map(StrongLink::numbers).toList());
        search = new Chains(graph);
    }

    static Links of(Grid grid, Collection<StrongLink> strong, Collection<WeakLink> weak) {
        WeakLinks rivals = grid.cached(
                Collected.of(WeakLinks.class, weak),
                WeakLinks.class,
                () -> new WeakLinks(
                        grid.board,
                        weak.stream().map(link -> link.candidates().numbers).toList()));
        return grid.cached(
                Collected.of(rivals, strong), Links.class, () -> new Links(grid, StrongLink.distinct(strong), rivals));
    }

    /** The candidates that are weakly linked to every one of these, and so false if any of these is true. */
    public Candidates rivals(Candidates candidates) {
        return new Candidates(grid, graph.numbers(graph.rivalsOf(candidates.numbers)));
    }

    /** The rivals of each of the sets, together. */
    public Candidates rivalsOfEach(List<Candidates> sets) {
        long[] all = sets.stream().map(set -> graph.rivalsOf(set.numbers)).reduce(Bits.NONE, Bits::union);
        return new Candidates(grid, graph.numbers(all));
    }

    /**
     * For each candidate, the shortest chain that has both ends weakly linked to it, if there is one of at most so many
     * strong links. Chains with no such candidate are far too many to list.
     */
    public List<Chain> chains(int longest) {
        return chains(1, longest);
    }

    /** The same, but passing over the ends that are reached by fewer strong links than {@code shortest}. */
    public List<Chain> chains(int shortest, int longest) {
        return chains.computeIfAbsent(
                List.of(shortest, longest),
                key -> search.refuting(shortest, longest).stream()
                        .map(path -> new Chain(this, path))
                        .toList());
    }

    /** Those of the {@link #chains} that are loops, each once, wherever it was entered. */
    public List<Chain> loops(int longest) {
        Set<Set<Candidates>> seen = new HashSet<>();
        return chains(longest).stream()
                .filter(chain -> chain.isLoop() && seen.add(new HashSet<>(chain.joints())))
                .map(Chain::asLoop)
                .toList();
    }

    /**
     * For each candidate that every way out of some stem makes false, by chains of at most so many strong links, the
     * smallest such fork.
     */
    public List<Fork> forks(Collection<Choice> stems, int longest) {
        return Fork.of(this, List.of(), stems, numbers -> search.forks(numbers, longest));
    }

    /** Both colours of each cluster of plain links that are weak as well as strong. */
    public List<Colour> colours() {
        if (colours == null) {
            colours = Colour.of(this);
        }
        return colours;
    }

    /** These links, and the choices as strong links that come about when all but two of their candidates are false. */
    public Closure closure(Collection<Choice> choices) {
        return grid.cached(List.of(this, Fork.inOrder(choices)), Closure.class, () -> new Closure(this, choices));
    }

    List<StrongLink> strong(List<Integer> places) {
        return places.stream().map(strong::get).toList();
    }

    /** The reasons of the strong ones among a step's links, in their order. */
    List<Reason> reasons(List<Evidence.Link> links) {
        if (strong.stream().allMatch(link -> link.reason().isEmpty())) {
            return List.of();
        }
        return links.stream()
                .filter(Evidence.Link::strong)
                .flatMap(link -> reason(Candidates.of(grid, link.from()), Candidates.of(grid, link.to())).stream())
                .toList();
    }

    /**
     * Why one of two sets holds a true candidate, where they are ends of a strong link or make up all of one. There is no
     * reason to give if a cell, a house or a link that has none says as much.
     */
    private Optional<Reason> reason(Candidates one, Candidates other) {
        Candidates both = one.plus(other);
        return strong.stream()
                .filter(link -> link.candidates().equals(both)
                        || (link.ends().contains(one) && link.ends().contains(other)))
                .reduce(StrongLink.SIMPLER)
                .flatMap(StrongLink::reason)
                .filter(reason -> !both.isChoice());
    }

    @Override
    public String toString() {
        return Words.count(strong.size(), "strong link");
    }
}
