package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.limit.Deadline;

/** Lists the subsets of some open cells that have few digits for their size, and those of digits that have few places. */
public final class Subsets<T> {
    /** The subsets up to this size are too few to overrun a deadline. */
    private static final int SMALL = 3;

    private final int[] members;

    /** For each member, a bit for each of its digits or places. */
    private final long[] options;

    private final int most;
    private final int spare;
    private final Function<long[], T> make;
    private final List<T> found = new ArrayList<>();

    /** The members that are taken so far. */
    private final long[] chosen;

    private int count;

    private Subsets(long[] all, IntToLongFunction optionsOf, int most, int spare, Function<long[], T> make) {
        members = Bits.toArray(all);
        options = new long[members.length];
        for (int member : members) {
            options[count] = optionsOf.applyAsLong(member);
            members[count] = member;
            count += Long.bitCount(options[count]) > 1 && Long.bitCount(options[count]) - spare <= most ? 1 : 0;
        }
        this.most = most;
        this.spare = spare;
        this.make = make;
        chosen = new long[all.length];
    }

    /** Each set of up to {@code most} of the cells that has at most {@code spare} more digits than cells, and no single. */
    public static <T> List<T> of(Board board, long[] cells, int most, int spare, Function<long[], T> make) {
        return new Subsets<>(cells, cell -> Bits.oneWord(board.digitsOf(cell)), most, spare, make).all();
    }

    /** Each set of up to {@code most} digits that has at most {@code spare} more places in a house than digits, and no single. */
    public static <T> List<T> ofDigits(Board board, long[] house, int most, int spare, Function<long[], T> make) {
        int[] cells = Bits.toArray(house);
        long[] places = new long[board.numbering().digits() + 1];
        for (int i = 0; i < cells.length; i++) {
            for (long left = Bits.oneWord(board.digitsOf(cells[i])); left != 0; left &= left - 1) {
                places[Long.numberOfTrailingZeros(left)] |= 1L << i;
            }
        }
        return new Subsets<>(Bits.range(1, places.length), digit -> places[digit], most, spare, make).all();
    }

    private List<T> all() {
        extend(0, 0, 0);
        return Collections.unmodifiableList(found);
    }

    private void extend(int from, int size, long taken) {
        if (size > SMALL) {
            Deadline.tick();
        }
        for (int next = from; next < count && size < most; next++) {
            long all = taken | options[next];
            if (Long.bitCount(all) - spare <= Math.min(most, size + count - next)) {
                chosen[members[next] >>> 6] ^= 1L << members[next];
                if (Long.bitCount(all) - spare <= size + 1) {
                    found.add(make.apply(chosen.clone()));
                }
                extend(next + 1, size + 1, all);
                chosen[members[next] >>> 6] ^= 1L << members[next];
            }
        }
    }
}
