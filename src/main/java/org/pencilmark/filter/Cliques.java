package org.pencilmark.filter;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.pencilmark.limit.Deadline;

/** Splits the terms of an equation into few and large groups, whose cells have one weight and all see each other. */
public final class Cliques {
    /** On a long sum the greedy choice is often poor, so it is made again from terms picked at random, so many times. */
    private static final int TRIES = 200;

    private static final int LONG = 13;
    private static final int TOO_LONG_TO_RETRY = 100;

    /** For each term, those that may share its group. */
    private final BitSet[] joins;

    private Cliques(Equation equation, Peers peers) {
        int[] cells = equation.cells();
        joins = new BitSet[cells.length];
        for (int i = 0; i < cells.length; i++) {
            joins[i] = new BitSet();
            for (int j = 0; j < cells.length; j++) {
                joins[i].set(j, equation.weights()[i] == equation.weights()[j] && peers.see(cells[i], cells[j]));
            }
        }
    }

    /** The members of a group are places in the equation. */
    public static List<BitSet> of(Equation equation, Peers peers) {
        Cliques cliques = new Cliques(equation, peers);
        int terms = equation.cells().length;
        List<BitSet> best =
                cliques.split(left -> terms > TOO_LONG_TO_RETRY ? left.get(0, left.nextSetBit(0) + 1) : left);
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; terms >= LONG && terms <= TOO_LONG_TO_RETRY && i < TRIES; i++) {
            List<BitSet> other = cliques.split(left -> oneOf(left, random));
            best = score(other) > score(best) ? other : best;
        }
        return best;
    }

    private static BitSet oneOf(BitSet terms, SplittableRandom random) {
        BitSet one = new BitSet();
        one.set(terms.stream().toArray()[random.nextInt(terms.cardinality())]);
        return one;
    }

    /** Each two cells that are known to differ raise the least sum by one. */
    private static int score(List<BitSet> groups) {
        return groups.stream()
                .mapToInt(group -> group.cardinality() * (group.cardinality() - 1))
                .sum();
    }

    /** Takes out the largest group that it finds round one of the chosen terms, again and again. */
    private List<BitSet> split(UnaryOperator<BitSet> choose) {
        BitSet left = new BitSet();
        left.set(0, joins.length);
        List<BitSet> groups = new ArrayList<>();
        while (!left.isEmpty()) {
            Deadline.tick();
            BitSet largest = new BitSet();
            for (int first : choose.apply(left).stream().toArray()) {
                BitSet group = largestWith(first, left);
                largest = group.cardinality() > largest.cardinality() ? group : largest;
            }
            groups.add(largest);
            left.andNot(largest);
        }
        return groups;
    }

    /** Two cells mostly settle which house they share, so each second one is tried. */
    private BitSet largestWith(int first, BitSet left) {
        BitSet near = (BitSet) joins[first].clone();
        near.and(left);
        BitSet largest = new BitSet();
        for (int second = near.nextSetBit(0); second >= 0; second = near.nextSetBit(second + 1)) {
            BitSet group = new BitSet();
            BitSet common = (BitSet) near.clone();
            for (int next = second; next >= 0; next = common.nextSetBit(0)) {
                group.set(next);
                common.and(joins[next]);
            }
            largest = group.cardinality() > largest.cardinality() ? group : largest;
        }
        largest.set(first);
        return largest;
    }
}
