package org.pencilmark.cover;

import java.util.List;

/** What must hold in a solution. Candidates go by their {@link Numbering}; the arrays are never changed. */
@SuppressWarnings("ArrayRecordComponent") // Read in hot loops, and never compared.
public sealed interface Constraint {
    /** What it is about, such as "5 in row 3". */
    String name();

    /** One of the candidates is true and no other; or, unless {@code needed}, none is. */
    record OneOf(String name, int[] candidates, boolean needed) implements Constraint {}

    /** The cells hold different digits, which make up one of the sets. A set has a bit for each of its digits. */
    record DigitSets(String name, int[] cells, long[] sets) implements Constraint {}

    /** The digits of the cells, in order, are one of the tuples. No tuple is listed twice. */
    record Table(String name, int[] cells, List<int[]> tuples) implements Constraint {}
}
