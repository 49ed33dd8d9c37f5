package org.pencilmark.infer;

import java.util.Arrays;
import java.util.List;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;

/**
 * The weak links of a position, which several {@link LinkGraph}s can share. Besides its number, each open candidate has an
 * index, counted from 0 without gaps, which keeps sets of candidates to a few words.
 */
public final class WeakLinks {
    final Board board;
    final int[] numbers;
    final int[] indexes;

    /** For each candidate, those that are weakly linked to it. */
    final long[][] rivals;

    /** Each link is the numbers of some candidates of which at most one is true. */
    public WeakLinks(Board board, List<int[]> links) {
        this.board = board;
        indexes = new int[board.numbering().size()];
        int[] open = new int[indexes.length];
        int count = 0;
        for (int number = 0; number < indexes.length; number++) {
            if (board.isCandidate(number)) {
                indexes[number] = count;
                open[count++] = number;
            }
        }
        numbers = Arrays.copyOf(open, count);
        long[] linked = Bits.sizedFor(count);
        rivals = new long[count][];
        Arrays.setAll(rivals, index -> new long[linked.length]);
        for (int[] link : links) {
            Arrays.fill(linked, 0);
            for (int number : link) {
                Bits.set(linked, indexes[number]);
            }
            for (int number : link) {
                long[] own = rivals[indexes[number]];
                for (int word = 0; word < own.length; word++) {
                    own[word] |= linked[word];
                }
                own[indexes[number] >>> 6] &= ~(1L << indexes[number]);
            }
        }
    }
}
