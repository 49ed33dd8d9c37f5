package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.pencilmark.board.Bits;
import org.pencilmark.limit.Deadline;

/**
 * Two almost locked sets that have a restricted digit.
 *
 * @param second one that {@linkplain AlmostLocked#follows follows} the first
 * @param restricted the digits that cannot be in both
 */
public record SetPair(AlmostLocked first, AlmostLocked second, Digits restricted) {
    /** The digits of which some candidate would be false whichever of the two held the digit. */
    public Digits threatened() {
        return first.threatened(second);
    }

    /** A join would look at every two sets. Here a set meets only those that hold one of its digits within its sight. */
    static SetPair[] among(Grid grid, Collection<AlmostLocked> given) {
        List<AlmostLocked> sets = given.stream().sorted(AlmostLocked.ORDER).toList();
        int words = Bits.sizedFor(sets.size()).length;
        // For each digit, the sets that have it; and those that have it in each cell.
        long[][] withDigit = new long[grid.side() + 1][words];
        long[][] withCandidate = new long[grid.side() + 1][grid.cellCount() * words];
        for (int i = 0; i < sets.size(); i++) {
            for (long left = sets.get(i).digits().mask(); left != 0; left &= left - 1) {
                int digit = Long.numberOfTrailingZeros(left);
                Bits.set(withDigit[digit], i);
                long[] places = sets.get(i).places(digit);
                for (int cell = Bits.next(places, 0); cell >= 0; cell = Bits.next(places, cell + 1)) {
                    withCandidate[digit][cell * words + (i >>> 6)] |= 1L << i;
                }
            }
        }
        List<SetPair> pairs = new ArrayList<>();
        long[] restricted = new long[Long.SIZE];
        for (int i = 0; i < sets.size(); i++) {
            Deadline.tick();
            AlmostLocked first = sets.get(i);
            // The later sets are taken a word's worth at a time.
            for (int word = i >>> 6; word < words; word++) {
                long later = word == i >>> 6 ? -2L << i : -1L;
                long partners = 0;
                for (long left = first.digits().mask(); left != 0; left &= left - 1) {
                    int digit = Long.numberOfTrailingZeros(left);
                    long inSight = withDigit[digit][word]
                            & later
                            & ~outOfSight(
                                    grid.board.placesOf(digit), first.seen(digit), withCandidate[digit], words, word);
                    partners |= inSight;
                    for (; inSight != 0; inSight &= inSight - 1) {
                        restricted[Long.numberOfTrailingZeros(inSight)] |= 1L << digit;
                    }
                }
                for (; partners != 0; partners &= partners - 1) {
                    int bit = Long.numberOfTrailingZeros(partners);
                    pairs.add(new SetPair(first, sets.get((word << 6) + bit), Digits.ofMask(restricted[bit])));
                    restricted[bit] = 0;
                }
            }
        }
        return pairs.toArray(new SetPair[0]);
    }

    /** One word of the sets that have a digit in a place which is not seen. */
    private static long outOfSight(long[] places, long[] seen, long[] setsByCell, int words, int word) {
        long sets = 0;
        for (int part = 0; part < places.length; part++) {
            for (long left = places[part] & ~seen[part]; left != 0; left &= left - 1) {
                sets |= setsByCell[((part << 6) + Long.numberOfTrailingZeros(left)) * words + word];
            }
        }
        return sets;
    }

    @Override
    public String toString() {
        return first + " and " + second;
    }
}
