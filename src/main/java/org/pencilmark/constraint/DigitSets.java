package org.pencilmark.constraint;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.filter.Filter;
import org.pencilmark.filter.Propagation;

/** The cells hold different digits, which make up one of the sets. A set has a bit for each of its digits. */
@SuppressWarnings("ArrayRecordComponent") // Read in hot loops, and never compared.
public record DigitSets(String name, int[] cells, long[] sets) implements Constraint {
    @Override
    public int[] scope() {
        return cells;
    }

    @Override
    public List<? extends Filter> filters(Numbering numbering, Pairs pairs) {
        return List.of(new SetsFilter(this));
    }

    /** Exactly one set is chosen, and each digit is either in one of the cells or missing from that set. */
    @Override
    public void encode(Encoder out) {
        int[] options = out.choice(name, sets.length);
        IntStream.rangeClosed(1, out.numbering().digits())
                .forEach(digit -> out.item(
                        digit + " in " + name,
                        true,
                        Arrays.stream(cells).map(cell -> out.numbering().of(cell, digit)),
                        Arrays.stream(options).filter(option -> (sets[option - options[0]] >> digit & 1) == 0)));
    }

    @Override
    public long entries(Numbering numbering) {
        return (long) sets.length * (numbering.digits() - cells.length + 1);
    }

    /** How often each digit is in the cells must match one of the sets, bit for bit. */
    @Override
    public void post(FiniteDomains out) {
        int[] digits = IntStream.rangeClosed(1, out.numbering().digits()).toArray();
        out.table(
                Arrays.stream(digits).map(digit -> out.count(cells, digit, 1)).toArray(),
                Arrays.stream(sets)
                        .mapToObj(set -> Arrays.stream(digits)
                                .map(digit -> (int) (set >> digit & 1))
                                .toArray())
                        .toList());
    }

    /** Keeps in each open cell the digits, not yet placed, of the sets that hold all the placed ones. */
    private static final class SetsFilter extends Filter {
        private final long[] sets;

        SetsFilter(DigitSets constraint) {
            super(constraint.name(), constraint.cells());
            sets = constraint.sets();
        }

        @Override
        protected boolean narrow(Propagation state) {
            long placed = 0;
            long anywhere = 0;
            for (int cell : cells) {
                if (!state.isOpen(cell) && (placed & state.digits(cell)) != 0) {
                    return false;
                }
                placed |= state.isOpen(cell) ? 0 : state.digits(cell);
                anywhere |= state.digits(cell);
            }
            long possible = 0;
            for (long set : sets) {
                possible |= (placed & ~set) == 0 && (set & ~anywhere) == 0 ? set : 0;
            }
            for (int cell : cells) {
                if (!state.keep(cell, state.isOpen(cell) ? possible & ~placed : possible)) {
                    return false;
                }
            }
            return true;
        }
    }
}
