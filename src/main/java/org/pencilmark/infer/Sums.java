package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.limit.Deadline;

/** Finds the candidates that are part of some way to fill cells with a given total, where cells that see each other differ. */
public final class Sums {
    private final Board board;
    private final int[] cells;
    private final long[] found;

    private Sums(Board board, int[] cells) {
        this.board = board;
        this.cells = cells;
        found = new long[cells.length];
    }

    /** The numbers of the candidates, in ascending order. {@code allowed} has a bit for each digit that may be used. */
    public static int[] of(Board board, long[] cells, int total, long allowed) {
        Sums sums = new Sums(board, Bits.toArray(cells));
        long[] options = Arrays.stream(sums.cells)
                .mapToLong(cell -> allowed
                        & (board.digit(cell) == 0 ? Bits.oneWord(board.digitsOf(cell)) : 1L << board.digit(cell)))
                .toArray();
        IntStream.Builder possible = IntStream.builder();
        for (int i = 0; i < options.length; i++) {
            for (long left = options[i]; left != 0; left &= left - 1) {
                if ((sums.found[i] & Long.lowestOneBit(left)) == 0) {
                    long[] assumed = options.clone();
                    assumed[i] = Long.lowestOneBit(left);
                    sums.fill(0, assumed, total, new HashSet<>());
                }
            }
            Arrays.stream(board.candidates(new int[] {sums.cells[i]}, new long[] {sums.found[i]}))
                    .forEach(possible);
        }
        return possible.build().toArray();
    }

    /** Dead ends are remembered, so that a large cage is not tried in every order. */
    private boolean fill(int next, long[] options, int missing, Set<List<Long>> dead) {
        List<Long> state = new ArrayList<>(List.of((long) missing));
        int least = 0;
        int most = 0;
        for (int i = next; i < options.length; i++) {
            least += Long.numberOfTrailingZeros(options[i]);
            most += Long.SIZE - 1 - Long.numberOfLeadingZeros(options[i]);
            state.add(options[i]);
        }
        if (missing < least || missing > most || !dead.add(state)) {
            return false;
        }
        if (next == options.length) {
            Arrays.setAll(found, i -> found[i] | options[i]);
            return true;
        }
        Deadline.checkCurrent();
        for (long left = options[next]; left != 0; left &= left - 1) {
            long[] after = options.clone();
            after[next] = Long.lowestOneBit(left);
            for (int later = next + 1; later < after.length; later++) {
                after[later] &= Bits.has(board.layout().peersOf(cells[next]), cells[later]) ? ~after[next] : -1L;
            }
            if (fill(next + 1, after, missing - Long.numberOfTrailingZeros(left), dead)) {
                return true;
            }
        }
        return false;
    }
}
