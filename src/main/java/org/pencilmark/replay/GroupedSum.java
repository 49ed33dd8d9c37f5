package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.filter.Cliques;
import org.pencilmark.filter.Equation;
import org.pencilmark.limit.Deadline;
import org.pencilmark.search.sat.Clauses;

/**
 * Says a long sum a second time, group by group of cells that see each other. That nine different digits add up to 45 is plain to
 * a player, but a SAT solver that has only the sum and the rivals tries every order of them.
 */
final class GroupedSum {
    /** With fewer open cells, the search needs no help. */
    private static final int FEWEST_CELLS = 6;

    /** Beyond these, the help would be too large. */
    private static final int MOST_DIGITS = 12;

    private static final int MOST_SPAN = 2000;

    /** The state after a value that cannot come next. */
    private static final long DEAD = Long.MIN_VALUE;

    private final PartialPuzzle part;
    private final Clauses clauses;

    GroupedSum(PartialPuzzle part) {
        this.part = part;
        clauses = part.clauses;
    }

    void require(Equation sum) {
        int digits = part.board.numbering().digits();
        long open = IntStream.of(sum.cells())
                .filter(cell -> part.board.digit(cell) == 0)
                .count();
        long span = 0;
        for (long weight : sum.weights()) {
            span += Math.abs(weight) * digits;
        }
        if (open < FEWEST_CELLS || digits > MOST_DIGITS || span > MOST_SPAN) {
            return;
        }
        SortedMap<Long, Integer> totals = start();
        for (BitSet group : Cliques.of(sum, part.board.layout().model().peers())) {
            long weight = sum.weights()[group.nextSetBit(0)];
            totals = next(
                    totals, sumOf(group.stream().map(term -> sum.cells()[term])), (total, own) -> total + weight * own);
        }
        totals.forEach((total, literal) -> {
            if (total < sum.least() || total > sum.most()) {
                clauses.atLeastOne(-literal);
            }
        });
    }

    /** A literal for each sum that different digits in the cells can have. On the way, a state is the set of digits so far. */
    private SortedMap<Long, Integer> sumOf(IntStream cells) {
        SortedMap<Long, Integer> sets = start();
        for (int cell : cells.toArray()) {
            SortedMap<Long, Integer> digits = new TreeMap<>();
            for (int digit = 1; digit <= part.board.numbering().digits(); digit++) {
                digits.put((long) digit, part.literal(part.board.numbering().of(cell, digit)));
            }
            digits.values().removeIf(literal -> literal == Clauses.FALSE);
            sets = next(sets, digits, (set, digit) -> (set >> digit & 1) == 0 ? set | 1L << digit : DEAD);
        }
        return next(
                sets,
                start(),
                (set, none) -> BitSet.valueOf(new long[] {set}).stream().sum());
    }

    /** One layer of a graph, whose paths are the ways to take a value from each layer. Returns the literals of its states. */
    private SortedMap<Long, Integer> next(
            Map<Long, Integer> states, Map<Long, Integer> values, LongBinaryOperator move) {
        SortedMap<Long, Integer> reached = new TreeMap<>();
        Map<Long, List<Integer>> into = new TreeMap<>();
        Map<Long, List<Integer>> using = new TreeMap<>();
        states.forEach((state, from) -> {
            Deadline.tick();
            List<Integer> out = new ArrayList<>();
            values.forEach((value, taken) -> {
                long target = move.applyAsLong(state, value);
                if (target != DEAD) {
                    int edge = clauses.newVariable();
                    int to = reached.computeIfAbsent(target, key -> clauses.newVariable());
                    IntStream.of(from, taken, to).forEach(needed -> clauses.atLeastOne(-edge, needed));
                    out.add(edge);
                    into.computeIfAbsent(target, key -> new ArrayList<>()).add(edge);
                    using.computeIfAbsent(value, key -> new ArrayList<>()).add(edge);
                }
            });
            needsOneOf(from, out);
        });
        reached.forEach((state, literal) -> needsOneOf(literal, into.getOrDefault(state, List.of())));
        values.forEach((value, literal) -> needsOneOf(literal, using.getOrDefault(value, List.of())));
        return reached;
    }

    private void needsOneOf(int literal, List<Integer> edges) {
        clauses.atLeastOne(Stream.concat(Stream.of(-literal), edges.stream())
                .mapToInt(each -> each)
                .toArray());
    }

    private static SortedMap<Long, Integer> start() {
        return new TreeMap<>(Map.of(0L, Clauses.TRUE));
    }
}
