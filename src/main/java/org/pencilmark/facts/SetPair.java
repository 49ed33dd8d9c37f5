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
        // For each candidate, the sets that have it; and for each digit.
        long[][] withCandidate = new long[grid.numbering.size()][Bits.sizedFor(sets.size()).length];
        long[][] withDigit = new long[grid.side() + 1][Bits.sizedFor(sets.size()).length];
        for (int i = 0; i < sets.size(); i++) {
            for (int number : sets.get(i).cells().candidates().numbers) {
                Bits.set(withCandidate[number], i);
                Bits.set(withDigit[grid.numbering.digit(number)], i);
            }
        }
        List<SetPair> pairs = new ArrayList<>();
        for (int i = 0; i < sets.size(); i++) {
            Deadline.tick();
            AlmostLocked first = sets.get(i);
            long[] partners = Bits.NONE;
            for (int digit : Bits.toArray(first.digits().words)) {
                long[] inSight = withDigit[digit].clone();
                for (int unseen : Bits.toArray(Bits.without(grid.board.placesOf(digit), first.seen(digit)))) {
                    long[] barred = withCandidate[grid.numbering.of(unseen, digit)];
                    for (int word = 0; word < inSight.length; word++) {
                        inSight[word] &= ~barred[word];
                    }
                }
                partners = Bits.union(partners, inSight);
            }
            for (int j = Bits.next(partners, i + 1); j >= 0; j = Bits.next(partners, j + 1)) {
                pairs.add(new SetPair(first, sets.get(j), first.restricted(sets.get(j))));
            }
        }
        return pairs.toArray(new SetPair[0]);
    }

    @Override
    public String toString() {
        return first + " and " + second;
    }
}
