package org.pencilmark.fd;
/**
 * Following each variable to the one that it numbers, from 1, closes no cycle short of them all. With the variables all
 * different, that makes one circuit. Each fixed path is kept from returning to its start; quadratic at worst.
 */
public final class NoSubtour extends Propagator {
    public NoSubtour(IntVar... successors) {
        super(Event.FIXED, false, successors);
    }

    @Override
    boolean propagate() {
        for (IntVar successor : vars) {
            successor.within(1, vars.length);
        }
        boolean settled = openCount() == 0;
        for (int start = 0; start < vars.length; start++) {
            int end = start;
            int length = 1;
            while (length < vars.length && vars[end].isFixed() && vars[end].min() != start + 1) {
                end = (int) vars[end].min() - 1;
                length++;
            }
            if (length < vars.length) {
                vars[end].remove(start + 1);
            }
        }
        return settled;
    }
}
