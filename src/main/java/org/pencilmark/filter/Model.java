package org.pencilmark.filter;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Constraint;
import org.pencilmark.cover.Cover;
import org.pencilmark.cover.Encoding;
import org.pencilmark.cover.Numbering;
import org.pencilmark.puzzle.PencilmarkException;

/** A puzzle's constraints in the forms that engines take, each made when it is first asked for. Thread-safe. */
public final class Model {
    /** The limit on the entries that runs add to a cover. */
    private static final long LARGEST_COVER = 20_000_000;

    private final Numbering numbering;
    private final List<Constraint> constraints;
    private final List<Constraint> plain = new ArrayList<>();
    private int runOptions;
    private long entries;
    private volatile @Nullable Cover core;
    private @Nullable Cover cover;
    private @Nullable Network network;

    public Model(Numbering numbering, List<Constraint> constraints) {
        this.numbering = numbering;
        this.constraints = constraints;
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.Runs runs) {
                runOptions += Encoding.optionsOf(runs);
                entries += (long) Encoding.optionsOf(runs) * runs.cells().length;
            } else {
                plain.add(constraint);
            }
        }
    }

    public Numbering numbering() {
        return numbering;
    }

    public List<Constraint> constraints() {
        return constraints;
    }

    /** The cover without the runs. Its options are the first of the whole cover's. */
    public Cover core() {
        Cover made = core;
        if (made == null) {
            made = Encoding.of(numbering, plain);
            core = made;
        }
        return made;
    }

    /** Those of the whole cover. */
    public int optionCount() {
        return core().optionCount() + runOptions;
    }

    /** Whether it has runs or a loop, and so is better searched by its filters than by its cover. */
    public boolean prefersFilters() {
        return numbering.shape().kind().isBinary();
    }

    public boolean hasCover() {
        return entries <= LARGEST_COVER;
    }

    /**
     * The whole cover.
     *
     * @throws PencilmarkException unless it {@link #hasCover}
     */
    public synchronized Cover cover() {
        if (!hasCover()) {
            throw new PencilmarkException("as an exact cover this puzzle would have more than " + LARGEST_COVER
                    + " entries; solve it with the engine rules or probing");
        }
        if (cover == null) {
            cover = plain.size() == constraints.size() ? core() : Encoding.of(numbering, constraints);
        }
        return cover;
    }

    /** The cells with the allowed candidates for their digits, and every filter due. */
    public Propagation start(BitSet allowed) {
        return new Propagation(network(), numbering, allowed);
    }

    private synchronized Network network() {
        if (network == null) {
            network = new Network(numbering, constraints);
        }
        return network;
    }
}
