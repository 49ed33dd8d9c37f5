package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.limit.Deadline;

/** Lists the subsets of some open cells that have few digits for their size. */
public final class Subsets {
    private final Board board;
    private final int[] cells;
    private final int most;
    private final int spare;
    private final List<long[]> found = new ArrayList<>();

    private Subsets(Board board, int[] cells, int most, int spare) {
        this.board = board;
        this.cells = cells;
        this.most = most;
        this.spare = spare;
    }

    /** Each set of up to {@code most} of the cells that has at most {@code spare} more digits than cells, and no single. */
    public static List<long[]> of(Board board, long[] cells, int most, int spare) {
        int[] open = Arrays.stream(Bits.toArray(cells))
                .filter(cell -> Bits.size(board.digitsOf(cell)) > 1)
                .toArray();
        Subsets subsets = new Subsets(board, open, most, spare);
        subsets.extend(0, 0, 0, Bits.sizedFor(board.cellCount()));
        return subsets.found;
    }

    private void extend(int from, int size, long digits, long[] chosen) {
        for (int next = from; next < cells.length && size < most; next++) {
            long all = digits | Bits.oneWord(board.digitsOf(cells[next]));
            if (Long.bitCount(all) - spare <= Math.min(most, size + cells.length - next)) {
                Deadline.checkCurrent();
                long[] more = chosen.clone();
                Bits.set(more, cells[next]);
                if (Long.bitCount(all) - spare <= size + 1) {
                    found.add(more);
                }
                extend(next + 1, size + 1, all, more);
            }
        }
    }
}
