package org.pencilmark.search.plain;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.search.CoverSearch;
import org.pencilmark.search.OptionOrder;
import org.pencilmark.search.Solutions;

/**
 * Knuth's Algorithm X on a plain table, with a row for each option and a column for each item. It branches on the
 * column with the fewest rows, as dancing links do, but has to scan the table to find anything.
 */
public final class AlgorithmX extends CoverSearch {
    private static final long LARGEST_TABLE = 250_000_000;

    private final Deque<ChosenRow> stack = new ArrayDeque<>();

    /** The size of the stack with which a row or column was deleted, or 0 while it is in the table. */
    private final int[] columnGoneAt;

    private int[] rowGoneAt = {};
    private boolean[][] table = {};

    private record ChosenRow(int column, int row) {}

    public AlgorithmX(Cover cover, BitSet allowed, Deadline deadline) {
        super(Engine.ALGORITHM_X, cover, allowed, deadline);
        long entries = (long) allowed.cardinality() * cover.itemCount();
        if (entries > LARGEST_TABLE) {
            throw new PencilmarkException("algorithm-x would need a table of " + entries + " entries, and its limit is "
                    + LARGEST_TABLE + "; use the engine dlx");
        }
        Heap.require("the table of algorithm-x", entries);
        columnGoneAt = new int[cover.itemCount()];
    }

    @Override
    public boolean run(Solutions found) {
        int[] options = OptionOrder.of(cover, allowed, seed);
        rowGoneAt = new int[options.length];
        table = new boolean[options.length][cover.itemCount()];
        for (int row = 0; row < options.length; row++) {
            for (int item : cover.itemsOf(options[row])) {
                table[row][item] = true;
            }
        }
        while (true) {
            deadline.check();
            int column = sparsestColumn();
            if (column < 0
                    && !found.add(stack.stream()
                            .mapToInt(choice -> options[choice.row()])
                            .toArray())) {
                return true;
            }
            int row = column < 0 ? -1 : nextRow(column, 0);
            guesses += row >= 0 && found.isEmpty() && nextRow(column, row + 1) >= 0 ? 1 : 0;
            while (row < 0) {
                if (stack.isEmpty()) {
                    return true;
                }
                ChosenRow last = undo();
                column = last.column();
                row = nextRow(column, last.row() + 1);
            }
            choose(new ChosenRow(column, row));
        }
    }

    /** The primary column with the fewest rows, or -1 when none is left. */
    private int sparsestColumn() {
        int[] counts = new int[cover.primaryCount()];
        for (int row = 0; row < table.length; row++) {
            for (int column = 0; rowGoneAt[row] == 0 && column < counts.length; column++) {
                counts[column] += table[row][column] ? 1 : 0;
            }
        }
        int best = -1;
        for (int column = 0; column < counts.length; column++) {
            if (columnGoneAt[column] == 0 && (best < 0 || counts[column] < counts[best])) {
                best = column;
            }
        }
        return best;
    }

    private int nextRow(int column, int from) {
        for (int row = from; row < table.length; row++) {
            if (rowGoneAt[row] == 0 && table[row][column]) {
                return row;
            }
        }
        return -1;
    }

    /** Deletes the row's columns, and every row that has one of them. */
    private void choose(ChosenRow choice) {
        stack.push(choice);
        for (int column = 0; column < columnGoneAt.length; column++) {
            if (table[choice.row()][column]) {
                columnGoneAt[column] = stack.size();
                for (int row = nextRow(column, 0); row >= 0; row = nextRow(column, row + 1)) {
                    rowGoneAt[row] = stack.size();
                }
            }
        }
    }

    private ChosenRow undo() {
        for (int[] goneAt : List.of(rowGoneAt, columnGoneAt)) {
            for (int i = 0; i < goneAt.length; i++) {
                if (goneAt[i] == stack.size()) {
                    goneAt[i] = 0;
                }
            }
        }
        return stack.pop();
    }
}
