package org.pencilmark.replay;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.pencilmark.board.Board;
import org.pencilmark.filter.Equation;
import org.pencilmark.limit.Deadline;

/**
 * Adds and subtracts the sums of houses and clues, by Gaussian elimination, to leave equations on a few cells. A search alone
 * would have to try every way to fill the cells that cancel.
 */
final class SumElimination {
    /** An equation with more open cells, or a greater weight, would hinder the search more than help it. */
    private static final int MOST_CELLS = 8;

    private static final int GREATEST_WEIGHT = 100;

    /** The key of a row's total, beside those of its cells. */
    private static final int TOTAL = -1;

    private record Row(SortedMap<Integer, BigInteger> terms, boolean combined) {
        BigInteger at(int key) {
            return terms.getOrDefault(key, BigInteger.ZERO);
        }

        Row without(int cell, Row pivot) {
            if (!terms.containsKey(cell)) {
                return this;
            }
            SortedMap<Integer, BigInteger> sum = new TreeMap<>();
            terms.forEach((key, weight) -> sum.put(key, weight.multiply(pivot.at(cell))));
            pivot.terms.forEach((key, weight) -> sum.merge(key, weight.multiply(at(cell).negate()), BigInteger::add));
            sum.values().removeIf(weight -> weight.signum() == 0);
            BigInteger common = sum.values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
            sum.replaceAll((key, weight) -> weight.divide(common));
            return new Row(sum, true);
        }

        boolean isShort() {
            SortedMap<Integer, BigInteger> cells = terms.tailMap(0);
            return cells.size() <= MOST_CELLS
                    && at(TOTAL).bitLength() < Integer.SIZE
                    && cells.values().stream().allMatch(weight -> Math.abs(weight.doubleValue()) <= GREATEST_WEIGHT);
        }

        Equation equation() {
            SortedMap<Integer, Long> weights = new TreeMap<>();
            terms.tailMap(0).forEach((cell, weight) -> weights.put(cell, weight.longValueExact()));
            return Equation.of(weights, at(TOTAL).longValueExact(), at(TOTAL).longValueExact());
        }
    }

    private SumElimination() {}

    /**
     * Equations that follow from the sums in this position, and have no open cells but those that are kept.
     *
     * @param areKnown whether the caller has the sums themselves already, and wants only what combines them
     */
    static List<Equation> onto(IntPredicate kept, List<Equation> sums, Board board, boolean areKnown) {
        List<Row> rows = new ArrayList<>();
        sums.stream().filter(sum -> sum.least() == sum.most()).forEach(sum -> rows.add(row(sum, board)));
        for (int cell = 0; cell < board.cellCount(); cell++) {
            Deadline.tick();
            int gone = cell;
            if (!kept.test(cell)) {
                rows.stream()
                        .filter(row -> row.terms.containsKey(gone))
                        .findFirst()
                        .ifPresent(pivot -> {
                            rows.remove(pivot);
                            rows.replaceAll(row -> row.without(gone, pivot));
                        });
            }
        }
        return rows.stream()
                .filter(row -> (row.combined || !areKnown) && !row.terms.isEmpty() && row.isShort())
                .map(Row::equation)
                .toList();
    }

    private static Row row(Equation sum, Board board) {
        SortedMap<Integer, BigInteger> terms = new TreeMap<>();
        long total = sum.least();
        for (int i = 0; i < sum.cells().length; i++) {
            int cell = sum.cells()[i];
            total -= sum.weights()[i] * board.digit(cell);
            if (board.digit(cell) == 0) {
                terms.put(cell, BigInteger.valueOf(sum.weights()[i]));
            }
        }
        terms.put(TOTAL, BigInteger.valueOf(total));
        return new Row(terms, false);
    }
}
