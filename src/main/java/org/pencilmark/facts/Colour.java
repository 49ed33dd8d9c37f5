package org.pencilmark.facts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;

/**
 * Half of a cluster of candidates that are joined by links both strong and weak. Either all of it is true and all of its
 * opposite false, or the other way round.
 */
public final class Colour extends Argument {
    private final Candidates candidates;
    private final Candidates rivals;
    private final List<StrongLink> tree;
    private @Nullable Colour opposite;

    /** The colour of each candidate that has one. */
    private @Nullable Colour[] owners = {};

    private Colour(LinkGraph graph, long[] members, List<StrongLink> tree) {
        this.tree = tree;
        candidates = graph.candidates(members);
        long[] any = Bits.NONE;
        for (int member = Bits.next(members, 0); member >= 0; member = Bits.next(members, member + 1)) {
            any = Bits.union(any, graph.rivals[member]);
        }
        rivals = graph.candidates(any);
    }

    /** Both colours of every cluster. */
    static List<Colour> of(LinkGraph graph) {
        List<Colour> colours = new ArrayList<>();
        int[] shade = new int[graph.nodes.size()];
        for (int root = 0; root < shade.length; root++) {
            if (shade[root] == 0) {
                long[][] halves = {Bits.sizedFor(graph.candidateCount()), Bits.sizedFor(graph.candidateCount())};
                List<StrongLink> tree = paint(graph, root, shade, halves);
                if (!tree.isEmpty()) {
                    Colour one = new Colour(graph, halves[0], tree);
                    Colour other = new Colour(graph, halves[1], tree);
                    one.opposite = other;
                    other.opposite = one;
                    colours.addAll(List.of(one, other));
                }
            }
        }
        @Nullable Colour[] owners = new Colour[graph.grid.numbering.size()];
        for (Colour colour : colours) {
            colour.owners = owners;
            Arrays.stream(colour.candidates.numbers).forEach(number -> owners[number] = colour);
        }
        return colours;
    }

    private static List<StrongLink> paint(LinkGraph graph, int root, int[] shade, long[][] halves) {
        List<StrongLink> tree = new ArrayList<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(root));
        shade[root] = 1;
        while (!waiting.isEmpty()) {
            int node = waiting.remove();
            Bits.set(halves[shade[node] - 1], graph.indexes(graph.nodes.get(node))[0]);
            for (int link : graph.linksOfNode[node]) {
                int other = graph.nodesOfLink[link][0] + graph.nodesOfLink[link][1] - node;
                if (graph.links.get(link).isPlain()
                        && shade[other] == 0
                        && Bits.has(graph.rivalsOf(node), graph.indexes(graph.nodes.get(other))[0])) {
                    shade[other] = 3 - shade[node];
                    tree.add(graph.links.get(link));
                    waiting.add(other);
                }
            }
        }
        return tree;
    }

    public Candidates candidates() {
        return candidates;
    }

    public Colour opposite() {
        return Objects.requireNonNull(opposite);
    }

    /** The candidates that are false if this colour is true: those weakly linked to any of it. */
    public Candidates rivals() {
        return rivals;
    }

    /** The colours of other clusters that have one of its rivals, and so cannot be true together with it. */
    public List<Colour> seen() {
        List<Colour> seen = new ArrayList<>();
        for (int number : rivals.numbers) {
            Colour owner = owners[number];
            if (owner != null && owner.tree != tree && !seen.contains(owner)) {
                seen.add(owner);
            }
        }
        return seen;
    }

    /** The candidates of both colours. */
    public Candidates cluster() {
        return candidates.plus(opposite().candidates);
    }

    /** Whether this colour starts later in reading order: the way to match each pair once. */
    public boolean follows(Colour other) {
        return candidates.numbers[0] > other.candidates.numbers[0];
    }

    /** The links that hold the cluster together. Each is weak as well as strong. */
    @Override
    List<Evidence.Link> links() {
        return tree.stream()
                .map(link -> link(link.ends().get(0), link.ends().get(1), true))
                .toList();
    }

    @Override
    List<Candidate> shown() {
        return candidates.each();
    }

    /** Such as "{(7)r1c2, (7)r4c8}". */
    @Override
    public String toString() {
        return candidates.each().stream().map(Candidate::toString).collect(Collectors.joining(", ", "{", "}"));
    }
}
