package org.pencilmark.search.dlx;

import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Heap;

/**
 * The dancing links of Knuth's Algorithm X, in flat arrays so that the search allocates nothing. Nodes below
 * {@code itemCount} head the items' vertical lists; the nodes of an option follow each other in a ring.
 */
final class DancingLinks {
    private static final long BYTES_PER_NODE = 6L * Integer.BYTES;

    private final int primaryCount;
    private final int root;

    /** The primary items that are not covered, in a ring through {@code root}. */
    private final int[] left;

    private final int[] right;
    private final int[] length;
    private final boolean[] covered;

    private final int[] up;
    private final int[] down;
    private final int[] before;
    private final int[] after;
    private final int[] itemOf;
    private final int[] optionOf;

    /** Items that fell to one option or none since the last step back: they spare most scans for the shortest. */
    private final int[] forced;

    private int forcedCount;
    private final Dlx.@Nullable MoveListener listener;

    /** Links the given options, which are tried in the given order. */
    DancingLinks(Cover cover, int[] options, Dlx.@Nullable MoveListener listener) {
        this.listener = listener;
        if (listener != null) {
            listener.started();
        }
        int items = cover.itemCount();
        int nodes = items;
        for (int option : options) {
            nodes += cover.itemsOf(option).length;
        }
        Heap.require("dancing links", BYTES_PER_NODE * nodes);
        primaryCount = cover.primaryCount();
        root = primaryCount;
        left = new int[root + 1];
        right = new int[root + 1];
        for (int item = 0; item <= root; item++) {
            right[item] = item == root ? 0 : item + 1;
            left[right[item]] = item;
        }
        length = new int[items];
        covered = new boolean[items];
        forced = new int[2 * items];
        up = new int[nodes];
        down = new int[nodes];
        before = new int[nodes];
        after = new int[nodes];
        itemOf = new int[nodes];
        optionOf = new int[nodes];
        for (int item = 0; item < items; item++) {
            up[item] = item;
            down[item] = item;
        }
        int node = items;
        for (int option : options) {
            node = append(option, cover.itemsOf(option), node);
        }
        for (int item = primaryCount - 1; item >= 0; item--) {
            if (length[item] <= 1) {
                forced[forcedCount++] = item;
            }
        }
    }

    private int append(int option, int[] items, int first) {
        for (int i = 0; i < items.length; i++) {
            int node = first + i;
            int item = items[i];
            itemOf[node] = item;
            optionOf[node] = option;
            after[node] = i + 1 == items.length ? first : node + 1;
            before[after[node]] = node;
            up[node] = up[item];
            down[node] = item;
            down[up[item]] = node;
            up[item] = node;
            length[item]++;
        }
        return first + items.length;
    }

    /** The primary item with the fewest options for its weight, or -1 when all are covered. */
    int choose(float[] weight) {
        while (forcedCount > 0) {
            int item = forced[--forcedCount];
            if (item < primaryCount && !covered[item]) {
                return item;
            }
        }
        int best = -1;
        float bestScore = 0;
        for (int item = right[root]; item != root; item = right[item]) {
            int options = length[item];
            if (options <= 1) {
                return item;
            }
            if (weight[item] > bestScore * (options - 1)) {
                best = item;
                bestScore = weight[item] / (options - 1);
            }
        }
        return best;
    }

    int length(int item) {
        return length[item];
    }

    /** The next node of an item's list. The list starts and ends at the item's own number. */
    int below(int node) {
        return down[node];
    }

    boolean isHead(int node) {
        return node < length.length;
    }

    int optionOf(int node) {
        return optionOf[node];
    }

    /** Covers the other items of the node's option. */
    void select(int node) {
        if (listener != null) {
            listener.tried(optionOf[node]);
        }
        for (int other = after[node]; other != node; other = after[other]) {
            cover(itemOf[other]);
        }
    }

    void unselect(int node) {
        for (int other = before[node]; other != node; other = before[other]) {
            uncover(itemOf[other]);
        }
    }

    void cover(int item) {
        if (listener != null) {
            listener.covered(item);
        }
        covered[item] = true;
        if (item < primaryCount) {
            right[left[item]] = right[item];
            left[right[item]] = left[item];
        }
        for (int row = down[item]; row != item; row = down[row]) {
            for (int node = after[row]; node != row; node = after[node]) {
                int above = up[node];
                int below = down[node];
                down[above] = below;
                up[below] = above;
                if (--length[itemOf[node]] <= 1) {
                    forced[forcedCount++] = itemOf[node];
                }
            }
        }
    }

    void uncover(int item) {
        if (listener != null) {
            listener.uncovered(item);
        }
        forcedCount = 0;
        for (int row = up[item]; row != item; row = up[row]) {
            for (int node = before[row]; node != row; node = before[node]) {
                down[up[node]] = node;
                up[down[node]] = node;
                length[itemOf[node]]++;
            }
        }
        if (item < primaryCount) {
            right[left[item]] = item;
            left[right[item]] = item;
        }
        covered[item] = false;
    }
}
