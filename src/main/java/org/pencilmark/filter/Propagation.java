package org.pencilmark.filter;

import java.util.Arrays;
import java.util.BitSet;
import org.pencilmark.cover.Numbering;

/** The digits that each cell may still have, a bit for each, with a trail to undo changes by. Not thread-safe. */
public final class Propagation {
    /** The cause of a change that no filter made. */
    static final int ASSUMED = -1;

    final long[] digits;

    /** These cells keep their digits, whatever a filter finds. */
    final boolean[] frozen;

    final Filter[] filters;
    private final int[][] watchers;
    private final int cellCount;

    private final int[] changedCell;
    private final long[] changedFrom;
    private final int[] changedBy;
    private int changes;

    /** The filters that are due, in a ring. */
    private final int[] queue;

    private final boolean[] queued;
    private int head;
    private int due;

    private int running = ASSUMED;
    private long[] scratch = {};
    private long work;
    private final boolean emptied;

    Propagation(Network network, Numbering numbering, BitSet allowed) {
        filters = network.filters;
        watchers = network.watchers;
        cellCount = numbering.shape().cellCount();
        digits = new long[watchers.length];
        frozen = new boolean[digits.length];
        Arrays.fill(digits, cellCount, digits.length, Pairs.ANY);
        int most = numbering.size() + Long.bitCount(Pairs.ANY) * (digits.length - cellCount);
        allowed.get(0, numbering.size()).stream()
                .forEach(candidate -> digits[numbering.cell(candidate)] |= 1L << numbering.digit(candidate));
        emptied = Arrays.stream(digits).anyMatch(left -> left == 0);
        changedCell = new int[most];
        changedFrom = new long[most];
        changedBy = new int[most];
        queue = new int[filters.length];
        queued = new boolean[filters.length];
        for (int filter = 0; filter < filters.length; filter++) {
            schedule(filter);
        }
    }

    /** Without the hidden cells of {@link Pairs}, which come after these. */
    public int cellCount() {
        return cellCount;
    }

    public long digits(int cell) {
        return digits[cell];
    }

    public boolean isOpen(int cell) {
        return (digits[cell] & (digits[cell] - 1)) != 0;
    }

    /** Leaves the cell only these digits; unless that is none, which it says by false. */
    public boolean keep(int cell, long kept) {
        long left = digits[cell] & kept;
        if (left != digits[cell] && left != 0 && !frozen[cell]) {
            changedCell[changes] = cell;
            changedFrom[changes] = digits[cell];
            changedBy[changes++] = running;
            digits[cell] = left;
            for (int filter : watchers[cell]) {
                schedule(filter);
            }
        }
        return left != 0;
    }

    /** Runs the filters until none is due, and says whether no contradiction came of it. */
    public boolean settle() {
        return !emptied && run(Integer.MAX_VALUE) == ASSUMED;
    }

    /** The number of changes so far, which {@link #undo} can go back to. */
    public int changes() {
        return changes;
    }

    /** The cell of a change, counted from 0. */
    public int changedCell(int change) {
        return changedCell[change];
    }

    /** Also forgets the filters that are due. */
    public void undo(int earlier) {
        while (changes > earlier) {
            changes--;
            digits[changedCell[changes]] = changedFrom[changes];
        }
        while (due > 0) {
            queued[take()] = false;
        }
    }

    /** The cells that filters have looked at so far. */
    public long work() {
        return work;
    }

    /** While it is frozen, only hidden cells change. */
    void freeze(boolean all) {
        Arrays.fill(frozen, 0, cellCount, all);
    }

    int changedBy(int change) {
        return changedBy[change];
    }

    boolean isAtRest() {
        return due == 0;
    }

    /** A round runs the filters that were due at its start. Returns the filter that failed, if one did. */
    int run(int rounds) {
        for (int round = 0; round < rounds && due > 0; round++) {
            for (int left = due; left > 0; left--) {
                int filter = take();
                boolean holds = apply(filter);
                queued[filter] = false;
                if (!holds) {
                    return filter;
                }
            }
        }
        return ASSUMED;
    }

    /** Runs one filter until it has nothing more to say. */
    boolean apply(int filter) {
        running = filter;
        boolean holds;
        int before;
        do {
            before = changes;
            work += filters[filter].cells.length;
            holds = filters[filter].narrow(this);
        } while (holds && changes > before && !filters[filter].isThorough());
        running = ASSUMED;
        return holds;
    }

    /** So many words of 0, for the filter that is running. */
    long[] scratch(int size) {
        if (scratch.length < size) {
            scratch = new long[size];
        }
        Arrays.fill(scratch, 0, size, 0);
        return scratch;
    }

    private void schedule(int filter) {
        if (!queued[filter]) {
            queued[filter] = true;
            int tail = head + due++;
            queue[tail < queue.length ? tail : tail - queue.length] = filter;
        }
    }

    private int take() {
        int filter = queue[head];
        head = head + 1 == queue.length ? 0 : head + 1;
        due--;
        return filter;
    }
}
