package org.pencilmark.fd;

import java.util.stream.LongStream;

/** value is the index-th of the items, counted from 1. Domain consistent on index and value; linear in the items. */
public final class ElementAt extends Propagator {
    private final IntVar index;
    private final IntVar value;

    public ElementAt(IntVar index, IntVar[] items, IntVar value) {
        super(Event.DOMAIN, false, join(items, index, value));
        this.index = index;
        this.value = value;
    }

    @Override
    boolean propagate() {
        index.within(1, vars.length - 2);
        LongStream.Builder constants = LongStream.builder();
        Domain possible = Domain.EMPTY;
        for (long position : index.domain().values()) {
            Domain common = vars[(int) position - 1].domain().intersect(value.domain());
            if (common.isEmpty()) {
                index.remove(position);
            } else if (common.isFixed()) {
                constants.add(common.min());
            } else {
                possible = possible.union(common);
            }
        }
        value.restrict(possible.union(Domain.of(constants.build().toArray())));
        if (!index.isFixed()) {
            return false;
        }
        IntVar item = vars[(int) index.min() - 1];
        value.restrict(item.domain());
        item.restrict(value.domain());
        return value.isFixed();
    }
}
