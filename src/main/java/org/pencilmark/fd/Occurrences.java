package org.pencilmark.fd;

import java.util.ArrayList;
import java.util.List;

/** count is the number of items that equal a value. Linear in the items. */
public final class Occurrences extends Propagator {
    private final long value;
    private final IntVar count;

    public Occurrences(IntVar[] items, long value, IntVar count) {
        super(Event.DOMAIN, false, join(items, count));
        this.value = value;
        this.count = count;
    }

    @Override
    boolean propagate() {
        int sure = 0;
        List<IntVar> undecided = new ArrayList<>();
        for (int i = 0; i < vars.length - 1; i++) {
            if (vars[i].domain().contains(value) && vars[i].isFixed()) {
                sure++;
            } else if (vars[i].domain().contains(value)) {
                undecided.add(vars[i]);
            }
        }
        count.within(sure, sure + undecided.size());
        if (count.max() == sure) {
            undecided.forEach(item -> item.remove(value));
            return true;
        }
        if (count.min() == sure + undecided.size()) {
            undecided.forEach(item -> item.fix(value));
            return true;
        }
        return false;
    }
}
