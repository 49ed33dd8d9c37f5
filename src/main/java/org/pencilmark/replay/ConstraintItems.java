package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Encoder;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.cover.Veto;
import org.pencilmark.limit.Heap;
import org.pencilmark.search.sat.Clauses;

/** One constraint alone as the items of an exact cover. Rules reason with a constraint's filters, which share nothing with these. */
final class ConstraintItems implements Encoder {
    private static final long MOST_ENTRIES = 5_000_000;

    /** Roughly, here and in the SAT solver. */
    private static final long BYTES_PER_ENTRY = 100;

    final List<OneOf> items = new ArrayList<>();

    private final Numbering numbering;
    private int added;

    ConstraintItems(Constraint constraint, Numbering numbering) {
        this.numbering = numbering;
        long entries = constraint.entries(numbering);
        if (entries > MOST_ENTRIES) {
            throw new Clauses.TooHard();
        }
        if (entries > MOST_ENTRIES / 100) {
            Heap.require("checking " + constraint.name(), BYTES_PER_ENTRY * entries);
        }
        constraint.encode(this);
    }

    /** How many options it has besides the candidates. */
    int addedOptions() {
        return added;
    }

    @Override
    public Numbering numbering() {
        return numbering;
    }

    @Override
    public int addOptions(int count) {
        added += count;
        return numbering.size() + added - count;
    }

    @Override
    public void item(String name, boolean needed, int[] options) {
        items.add(new OneOf(name, options, needed));
    }

    @Override
    public void veto(Function<List<Constraint>, Veto> make) {
        // A veto judges only full grids. Leaving it out can make a check refuse a true step, but never accept a false
        // one.
    }
}
