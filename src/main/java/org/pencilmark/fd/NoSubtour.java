package org.pencilmark.fd;

import java.util.BitSet;

/**
 * Each variable numbers its successor, from 1, and every node can still reach every other. With the variables all
 * different, that makes one circuit. Like SWI-Prolog's it fails, but removes no value. Linear in the arcs.
 */
public final class NoSubtour extends Propagator {
    public NoSubtour(IntVar... successors) {
        super(Event.DOMAIN, true, successors);
    }

    @Override
    boolean propagate() {
        BitSet[] forward = new BitSet[vars.length];
        BitSet[] backward = new BitSet[vars.length];
        for (int node = 0; node < vars.length; node++) {
            vars[node].within(1, vars.length);
            forward[node] = new BitSet();
            backward[node] = new BitSet();
        }
        for (int node = 0; node < vars.length; node++) {
            for (long successor : vars[node].domain().values()) {
                forward[node].set((int) successor - 1);
                backward[(int) successor - 1].set(node);
            }
        }
        Failure.unless(vars.length == 0 || (reachesAll(forward) && reachesAll(backward)));
        return openCount() == 0;
    }

    /** From the first node. */
    private static boolean reachesAll(BitSet[] arcs) {
        BitSet seen = new BitSet();
        BitSet waiting = new BitSet();
        for (int node = 0; node >= 0; node = waiting.nextSetBit(0)) {
            seen.set(node);
            waiting.or(arcs[node]);
            waiting.andNot(seen);
        }
        return seen.cardinality() == arcs.length;
    }
}
