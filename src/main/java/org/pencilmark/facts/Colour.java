package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pencilmark.infer.ColourCluster;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;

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
    private final @Nullable Colour[] owners;

    private Colour(Grid grid, ColourCluster.Half half, List<StrongLink> tree, @Nullable Colour[] owners) {
        candidates = new Candidates(grid, half.candidates());
        rivals = new Candidates(grid, half.rivals());
        this.tree = tree;
        this.owners = owners;
        Arrays.stream(half.candidates()).forEach(number -> owners[number] = this);
    }

    /** Both colours of every cluster. */
    static List<Colour> of(Links links) {
        List<Colour> colours = new ArrayList<>();
        @Nullable Colour[] owners = new Colour[links.grid.numbering.size()];
        for (ColourCluster cluster : ColourCluster.of(links.graph)) {
            List<StrongLink> tree = links.strong(cluster.tree());
            Colour one = new Colour(links.grid, cluster.one(), tree, owners);
            Colour other = new Colour(links.grid, cluster.other(), tree, owners);
            one.opposite = other;
            other.opposite = one;
            colours.addAll(List.of(one, other));
        }
        return colours;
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
    List<Reason> reasons() {
        return reasonsOf(tree);
    }

    @Override
    List<Candidate> shown() {
        return candidates.each();
    }

    /** Such as "{(7)r1c2, (7)r4c8}". */
    @Override
    Phrase phrase() {
        return Message.of("{{}}", Joint.COMMAS.of(candidates.each()));
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
