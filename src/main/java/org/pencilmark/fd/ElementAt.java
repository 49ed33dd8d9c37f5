package org.pencilmark.fd;

import java.util.stream.LongStream;

/**
 * value is the index-th of the items, counted from 1. The value keeps what some item offers, and the index the items
 * that {@link Comparison} cannot tell from the value. Linear in the items.
 */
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
        if (index.isFixed()) {
            store().unite(value, vars[(int) index.min() - 1]);
            return true;
        }
        LongStream.Builder constants = LongStream.builder();
        Domain possible = Domain.EMPTY;
        for (long position : index.domain().values()) {
            IntVar item = vars[(int) position - 1];
            if (Comparison.areApart(item, value)) {
                index.remove(position);
            } else if (item.isFixed()) {
                constants.add(item.min());
            } else if (!value.isFixed()) {
                possible = possible.union(item.domain());
            }
        }
        if (!value.isFixed()) {
            value.restrict(possible.union(Domain.of(constants.build().toArray())));
        }
        return false;
    }
}
