package org.pencilmark.facts;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** A derived fact: cells that all see each other and have one more digit than cells, so all digits but one go there. */
public final class AlmostLocked {
    static final Comparator<AlmostLocked> ORDER = Comparator.comparing(set -> set.cells.words(), Arrays::compare);

    private static final long[][] UNKNOWN = {};

    private final Cells cells;
    private final Digits digits;
    private final int size;

    /** By digit: the cells that have it, and the candidates for it that see all of those. Asked for in a tight join. */
    private long[][] places = UNKNOWN;

    private long[][] seen = UNKNOWN;

    public AlmostLocked(Cells cells) {
        this.cells = cells;
        digits = cells.digits();
        size = cells.size();
        if (digits.size() != size + 1) {
            throw new PencilmarkException(
                    cells + " are not almost locked: they have " + Words.count(digits.size(), "digit"));
        }
    }

    public Cells cells() {
        return cells;
    }

    public Digits digits() {
        return digits;
    }

    /** The number of cells. */
    public int size() {
        return size;
    }

    /** The digits of both sets that cannot be in both, since each place in one sees each place in the other. */
    public Digits restricted(AlmostLocked other) {
        return shared(other, digit -> Bits.within(other.places(digit), seen(digit)));
    }

    /** The digits of the set and the cell that cannot be in both, since the cell sees each of their places in the set. */
    public Digits restricted(Cell cell) {
        long found = digits.mask() & cell.digits().mask();
        long[] members = cells.words();
        for (int member = Bits.next(members, 0); member >= 0 && found != 0; member = Bits.next(members, member + 1)) {
            if (!Bits.has(cell.peers().words(), member)) {
                found &= ~cells.grid.board.digitsOf(member)[0];
            }
        }
        return Digits.ofMask(found);
    }

    /** The cells outside the set that share at least so many restricted digits with it. */
    public Cells restricting(int least) {
        // For each number of digits, the cells that have reached it.
        long[] outside = cells.grid.cells().without(cells).words();
        long[][] reached = new long[Math.max(least, 0) + 1][];
        Arrays.setAll(reached, count -> count == 0 ? outside : new long[outside.length]);
        for (long left = digits.mask(); left != 0; left &= left - 1) {
            int digit = Long.numberOfTrailingZeros(left);
            // The set may be older than the position.
            long[] more = Bits.common(seen(digit), cells.grid.board.placesOf(digit));
            for (int count = reached.length - 1; count > 0; count--) {
                for (int word = 0; word < Math.min(more.length, outside.length); word++) {
                    reached[count][word] |= reached[count - 1][word] & more[word];
                }
            }
        }
        return new Cells(cells.grid, reached[reached.length - 1]);
    }

    /** The candidates that are false if the set holds all of these digits. */
    public Candidates rivals(Digits held) {
        Candidates all = new Candidates(cells.grid, new int[0]);
        for (long left = digits.mask() & held.mask(); left != 0; left &= left - 1) {
            int digit = Long.numberOfTrailingZeros(left);
            all = all.plus(new Cells(cells.grid, seen(digit)).candidates(digit));
        }
        return all;
    }

    /** The digits of which some candidate would be false whichever of the two sets held the digit. */
    public Digits threatened(AlmostLocked other) {
        return shared(other, digit -> Bits.intersects(seen(digit), other.seen(digit)));
    }

    /** The digits of both sets that pass a test. */
    private Digits shared(AlmostLocked other, IntPredicate test) {
        long found = 0;
        for (long left = digits.mask() & other.digits.mask(); left != 0; left &= left - 1) {
            found |= test.test(Long.numberOfTrailingZeros(left)) ? Long.lowestOneBit(left) : 0;
        }
        return Digits.ofMask(found);
    }

    /** Whether this set comes later in a fixed order: the way to match each pair once. */
    public boolean follows(AlmostLocked other) {
        return ORDER.compare(this, other) > 0;
    }

    /** The cells that have a digit. */
    long[] places(int digit) {
        places = places == UNKNOWN ? new long[cells.grid.side() + 1][] : places;
        if (places[digit] == null) {
            places[digit] = cells.having(digit).words();
        }
        return places[digit];
    }

    /** The candidates for a digit that see all of its places in the set. */
    long[] seen(int digit) {
        seen = seen == UNKNOWN ? new long[cells.grid.side() + 1][] : seen;
        if (seen[digit] == null) {
            seen[digit] =
                    new Cells(cells.grid, places(digit)).peers().having(digit).words();
        }
        return seen[digit];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AlmostLocked that && cells.equals(that.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    /** Such as {@code (127)r1c23}. */
    @Override
    public String toString() {
        return "("
                + digits.each().stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(cells.grid.side() > 9 ? "," : ""))
                + ")" + cells.eureka();
    }
}
