package org.pencilmark.fd;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The items can be shared out among the keys so that each key's count is within its bounds. A matching with capacities
 * tests that, after Régin; an item loses the keys that the upper bounds leave no room for. O(items * edges). It leaves
 * the counts alone, so it is posted beside an {@link Occurrences} for each key.
 */
public final class Cardinality extends Propagator {
    private static final int NONE = -1;

    private final long[] keys;
    private final IntVar[] items;
    private final IntVar[] counts;

    /** The keys differ, and each has its count. */
    public Cardinality(IntVar[] items, long[] keys, IntVar[] counts) {
        super(Event.DOMAIN, true, join(items, counts));
        this.items = items;
        this.keys = keys;
        this.counts = counts;
    }

    @Override
    boolean propagate() {
        boolean settled = openCount() == 0;
        Matching matching = new Matching();
        // A chain of moves never empties a place, so the lower bounds stay met while the upper ones are filled.
        matching.fill(Arrays.stream(counts).mapToLong(IntVar::min).toArray());
        for (int key = 0; key < keys.length; key++) {
            Failure.unless(matching.load[key] >= counts[key].min());
        }
        long[] most = Arrays.stream(counts).mapToLong(IntVar::max).toArray();
        Failure.unless(matching.fill(most));
        matching.prune(most);
        return settled;
    }

    /** An assignment of items to keys, both by position. */
    private final class Matching {
        private final BitSet[] allowed = new BitSet[items.length];
        private final int[] assigned = new int[items.length];
        private final int[] load = new int[keys.length];

        Matching() {
            Arrays.fill(assigned, NONE);
            for (int item = 0; item < items.length; item++) {
                allowed[item] = new BitSet();
                Domain domain = items[item].domain();
                for (int key = 0; key < keys.length; key++) {
                    if (domain.contains(keys[key])) {
                        allowed[item].set(key);
                    }
                }
            }
        }

        /** Assigns as many items as the capacities allow, and says whether that is all of them. */
        boolean fill(long[] capacity) {
            boolean all = true;
            for (int item = 0; item < items.length; item++) {
                all &= assigned[item] != NONE || place(item, capacity, new BitSet());
            }
            return all;
        }

        /** Gives the item a key that has not been tried, moving other items on if need be. */
        private boolean place(int item, long[] capacity, BitSet tried) {
            BitSet own = allowed[item];
            for (int key = own.nextSetBit(0); key >= 0; key = own.nextSetBit(key + 1)) {
                if (!tried.get(key) && load[key] < capacity[key]) {
                    load[key]++;
                    assigned[item] = key;
                    return true;
                }
            }
            for (int key = own.nextSetBit(0); key >= 0; key = own.nextSetBit(key + 1)) {
                if (!tried.get(key) && vacate(key, capacity, tried)) {
                    assigned[item] = key;
                    return true;
                }
            }
            return false;
        }

        private boolean vacate(int key, long[] capacity, BitSet tried) {
            tried.set(key);
            for (int item = 0; item < items.length; item++) {
                if (assigned[item] == key && place(item, capacity, tried)) {
                    return true;
                }
            }
            return false;
        }

        /** An item may change keys if moves lead from the new key to its old one, or to one with room. */
        void prune(long[] capacity) {
            BitSet[] reach = new BitSet[keys.length];
            Arrays.setAll(reach, key -> new BitSet());
            BitSet roomy = new BitSet();
            for (int item = 0; item < items.length; item++) {
                reach[assigned[item]].or(allowed[item]);
            }
            for (int via = 0; via < keys.length; via++) {
                reach[via].set(via);
                roomy.set(via, load[via] < capacity[via]);
                for (BitSet from : reach) {
                    if (from.get(via)) {
                        from.or(reach[via]);
                    }
                }
            }
            for (int key = 0; key < keys.length; key++) {
                for (int item = 0; item < items.length && !reach[key].intersects(roomy); item++) {
                    if (!reach[key].get(assigned[item])) {
                        items[item].remove(keys[key]);
                    }
                }
            }
        }
    }
}
