package org.pencilmark.filter;

import java.util.Arrays;
import org.pencilmark.cover.Constraint;
import org.pencilmark.cover.Numbering;

/** A true candidate rules out the others, and the last one that is left of a needed choice is true. */
final class OneOfFilter extends Filter {
    private final long[] bits;
    private final boolean needed;

    OneOfFilter(Constraint.OneOf oneOf, Numbering numbering) {
        super(
                oneOf.name(),
                Arrays.stream(oneOf.candidates()).map(numbering::cell).toArray());
        bits = Arrays.stream(oneOf.candidates())
                .mapToLong(candidate -> 1L << numbering.digit(candidate))
                .toArray();
        needed = oneOf.needed();
    }

    @Override
    boolean narrow(Propagation state) {
        int left = 0;
        int last = -1;
        for (int i = 0; i < cells.length; i++) {
            if (state.digits(cells[i]) == bits[i]) {
                return ruleOutAllBut(i, state);
            }
            if ((state.digits(cells[i]) & bits[i]) != 0) {
                left++;
                last = i;
            }
        }
        return !needed || left > 1 || (left == 1 && state.keep(cells[last], bits[last]));
    }

    private boolean ruleOutAllBut(int chosen, Propagation state) {
        for (int i = 0; i < cells.length; i++) {
            if (i != chosen && !state.keep(cells[i], ~bits[i])) {
                return false;
            }
        }
        return true;
    }
}
