package org.pencilmark.infer;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.filter.Equation;
import org.pencilmark.filter.Peers;
import org.pencilmark.filter.SumBounds;
import org.pencilmark.limit.Deadline;

/**
 * Finds the candidates that are part of some way to fill cells with a given total, where cells that see each other differ.
 * The open cells go by their places among those.
 */
public final class Sums {
    private final Peers peers;
    private final SumBounds bounds;
    private final long[] found;

    /** What is left to make and the digits to make it with, where that has failed. So a large cage is not tried in every order. */
    private final Set<LongBuffer> deadEnds = new HashSet<>();

    private Sums(Board board, int[] open) {
        long[][] seen = new long[open.length][];
        Arrays.setAll(
                seen,
                place -> Bits.of(IntStream.range(0, open.length)
                        .filter(other -> Bits.has(board.layout().peersOf(open[place]), open[other]))
                        .toArray()));
        peers = new Peers(seen);
        bounds = new SumBounds(Equation.of(IntStream.range(0, open.length).toArray(), 0), peers);
        found = new long[open.length];
    }

    /** The numbers of the candidates, in ascending order. {@code allowed} has a bit for each digit that may be used. */
    public static int[] of(Board board, int[] cells, int total, long allowed) {
        int[] open = Arrays.stream(cells).filter(cell -> board.digit(cell) == 0).toArray();
        if (open.length == 0 || Arrays.stream(cells).anyMatch(cell -> (board.possible(cell) & allowed) == 0)) {
            return new int[0];
        }
        int missing = total - Arrays.stream(cells).map(board::digit).sum();
        long[] options = Arrays.stream(open)
                .mapToLong(cell -> board.possible(cell) & allowed)
                .toArray();
        Sums sums = new Sums(board, open);
        IntStream.Builder possible = IntStream.builder();
        for (int place = 0; place < open.length; place++) {
            for (long left = options[place]; left != 0; left &= left - 1) {
                long digit = Long.lowestOneBit(left);
                if ((sums.found[place] & digit) != 0
                        || sums.fill(0, sums.with(options, place, digit), missing, missing)) {
                    possible.add(board.numbering().of(open[place], Long.numberOfTrailingZeros(digit)));
                }
            }
        }
        return possible.build().toArray();
    }

    /** The options once a cell has taken a digit. */
    private long[] with(long[] options, int place, long digit) {
        long[] after = options.clone();
        for (int other = 0; other < after.length; other++) {
            after[other] &= peers.see(place, other) ? ~digit : -1L;
        }
        after[place] = digit;
        return after;
    }

    /** The cells before the next one have their digits, and leave so much of the total missing. */
    private boolean fill(int next, long[] options, int total, int missing) {
        if (next == options.length) {
            for (int place = 0; missing == 0 && place < found.length; place++) {
                found[place] |= options[place];
            }
            return missing == 0;
        }
        long[] range = bounds.range(options);
        if (total < range[0] || total > range[1]) {
            return false;
        }
        long[] state = Arrays.copyOfRange(options, next, options.length + 1);
        state[state.length - 1] = missing;
        if (deadEnds.contains(LongBuffer.wrap(state))) {
            return false;
        }
        Deadline.tick();
        for (long left = options[next]; left != 0; left &= left - 1) {
            long digit = Long.lowestOneBit(left);
            if (fill(next + 1, with(options, next, digit), total, missing - Long.numberOfTrailingZeros(digit))) {
                return true;
            }
        }
        deadEnds.add(LongBuffer.wrap(state));
        return false;
    }
}
