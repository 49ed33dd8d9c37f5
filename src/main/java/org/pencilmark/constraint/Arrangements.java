package org.pencilmark.constraint;

import java.util.Arrays;
import org.pencilmark.filter.Filter;
import org.pencilmark.puzzle.Kind;

/**
 * All the ways to arrange some runs in a line, as the paths of an automaton. The runs 2 and 1 are the states
 * {@code .##.#.}, where each cell moves on by one state, or stays in a gap. The states are bits, so a line costs a few
 * operations a cell for every 64 of them. Immutable: the work is done in the caller's table.
 */
public final class Arrangements {
    private final int states;
    private final int words;
    private final long[] inRun;
    private final long[] inGap;
    private final int[] firstState;

    public Arrangements(int[] lengths) {
        states = Arrays.stream(lengths).sum() + lengths.length + 1;
        words = (states + 63) >>> 6;
        inRun = new long[words];
        inGap = new long[words];
        firstState = new int[lengths.length];
        inGap[0] = 1;
        for (int run = 0, state = 1; run < lengths.length; run++, state++) {
            firstState[run] = state;
            for (int end = state + lengths[run]; state < end; state++) {
                inRun[state >>> 6] |= 1L << state;
            }
            inGap[state >>> 6] |= 1L << state;
        }
    }

    public int tableSize(int cells) {
        return (cells + 1) * words;
    }

    /**
     * Works out the states that each cell is in on some path, and says whether there is one.
     *
     * @param table all 0
     * @param digits by cell, a bit for each digit that it may have
     */
    public boolean fill(long[] table, int[] cells, long[] digits) {
        table[0] = 1;
        if (words == 1) {
            return fillOneWord(table, cells, digits);
        }
        for (int i = 0, at = 0; i < cells.length; i++) {
            long mayMark = -(digits[cells[i]] >> Kind.MARKED & 1);
            long mayCross = -(digits[cells[i]] >> Kind.CROSSED & 1);
            long carry = 0;
            for (int word = 0; word < words; word++, at++) {
                long before = table[at];
                long moved = before << 1 | carry;
                table[at + words] = (moved & inRun[word] & mayMark) | ((moved | before) & inGap[word] & mayCross);
                carry = before >>> 63;
            }
        }
        int end = cells.length * words;
        long any = 0;
        for (int word = 0; word < words; word++) {
            table[end + word] &= bit(states - 1, word) | bit(states - 2, word);
            any |= table[end + word];
        }
        for (int at = end - 1; any != 0 && at >= words; ) {
            long carry = 0;
            for (int word = words - 1; word >= 0; word--, at--) {
                long after = table[at + words];
                table[at] &= after >>> 1 | carry | (after & inGap[word]);
                carry = after << 63;
            }
        }
        return any != 0;
    }

    /** The same without the carries, for the many lines that need no more. */
    private boolean fillOneWord(long[] table, int[] cells, long[] digits) {
        long run = inRun[0];
        long gap = inGap[0];
        long reached = 1;
        for (int i = 0; i < cells.length; i++) {
            long own = digits[cells[i]];
            reached = (reached << 1 & run & -(own >> Kind.MARKED & 1))
                    | ((reached << 1 | reached) & gap & -(own >> Kind.CROSSED & 1));
            table[i + 1] = reached;
        }
        reached &= bit(states - 1, 0) | bit(states - 2, 0);
        for (int i = cells.length; reached != 0 && i > 0; i--) {
            table[i] = reached;
            reached = table[i - 1] & (reached >>> 1 | (reached & gap));
        }
        return reached != 0;
    }

    /** The digits that the cell at a place, from 0, has in some arrangement. */
    public long digitsAt(long[] table, int place) {
        if (words == 1) {
            return ((table[place + 1] & inRun[0]) != 0 ? Filter.MARKED : 0)
                    | ((table[place + 1] & inGap[0]) != 0 ? Filter.CROSSED : 0);
        }
        long digits = 0;
        for (int word = 0; word < words; word++) {
            long reached = table[(place + 1) * words + word];
            digits |= ((reached & inRun[word]) != 0 ? Filter.MARKED : 0)
                    | ((reached & inGap[word]) != 0 ? Filter.CROSSED : 0);
        }
        return digits;
    }

    /** Whether a run starts at a place in some arrangement. Both count from 0. */
    public boolean startsAt(long[] table, int run, int place) {
        return (table[(place + 1) * words + (firstState[run] >>> 6)] >> firstState[run] & 1) != 0;
    }

    private static long bit(int state, int word) {
        return state >>> 6 == word ? 1L << state : 0;
    }
}
