package org.pencilmark.search.flow;

import java.util.Arrays;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;

/**
 * The equilibrium of the reversible net as its reverse rate goes to 0, reached without integrating: the options of each
 * item in turn are scaled until they share its token out whole (Sinkhorn's iteration). A secondary item keeps a slack,
 * which is scaled with them. A sweep is linear in the live nodes.
 */
final class Sinkhorn {
    /** Sizes from this one up share a bucket. */
    private static final int BUCKETS = 40;

    /** Where no equilibrium exists, shares fall without end; below this sum they start again. */
    private static final double VANISHED = 1e-150;

    private final Cover cover;
    private final ResidualCover residual;

    /** A share for each option, and then a slack for each secondary item. */
    private final double[] marking;

    // The shares of each open item side by side, the items sorted by size: the processor then predicts each loop's end.
    private final int[] members;
    private final int[] ends;
    private final int[] sorted;
    private final int[] bucketStart = new int[BUCKETS + 2];
    private int openItems;

    Sinkhorn(Cover cover, ResidualCover residual) {
        this.cover = cover;
        this.residual = residual;
        int secondary = cover.itemCount() - cover.primaryCount();
        marking = new double[residual.optionCount() + secondary];
        members = new int[residual.nodeCount() + secondary];
        ends = new int[cover.itemCount()];
        sorted = new int[cover.itemCount()];
        reset();
    }

    /** The array itself, to read, save and restore. */
    double[] marking() {
        return marking;
    }

    void reset() {
        Arrays.fill(marking, 1);
    }

    /** Catches up with the residual cover, and returns the number of shares that a sweep will scale. */
    int gather() {
        Arrays.fill(bucketStart, 0);
        for (int item = 0; item < sorted.length; item++) {
            bucketStart[Math.min(BUCKETS, residual.size(item)) + 1]++;
        }
        int closed = bucketStart[1];
        for (int bucket = 0; bucket <= BUCKETS; bucket++) {
            bucketStart[bucket + 1] += bucketStart[bucket];
        }
        for (int item = 0; item < sorted.length; item++) {
            sorted[bucketStart[Math.min(BUCKETS, residual.size(item))]++] = item;
        }
        openItems = sorted.length - closed;
        int count = 0;
        for (int i = 0; i < openItems; i++) {
            int item = sorted[sorted.length - 1 - i];
            for (int index = 0; index < residual.size(item); index++) {
                members[count++] = residual.option(item, index);
            }
            if (item >= cover.primaryCount()) {
                members[count++] = residual.optionCount() + item - cover.primaryCount();
            }
            ends[i] = count;
        }
        return count;
    }

    /** Scales each item once, and returns how far the items were from one token, in all. */
    double sweep() {
        Deadline.checkCurrent();
        double error = 0;
        int from = 0;
        for (int i = 0; i < openItems; i++) {
            int to = ends[i];
            double sum = 0;
            for (int member = from; member < to; member++) {
                sum += marking[members[member]];
            }
            error += Math.abs(sum - 1);
            if (sum < VANISHED) {
                for (int member = from; member < to; member++) {
                    marking[members[member]] = 1.0 / (to - from);
                }
            } else {
                double scale = 1 / sum;
                for (int member = from; member < to; member++) {
                    marking[members[member]] *= scale;
                }
            }
            from = to;
        }
        return error;
    }
}
