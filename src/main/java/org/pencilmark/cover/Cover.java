package org.pencilmark.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.CoverProblem;

/**
 * An exact-cover problem: choose options so that each primary item is covered exactly once, and each secondary item at
 * most once. Items and options are numbered from 0, primary items first. Immutable: callers only read the arrays.
 */
public final class Cover {
    /** An entry is one item of one option, and is listed under both. */
    public static final int BYTES_PER_ENTRY = 2 * Integer.BYTES;

    private static final int BYTES_PER_ITEM = 64;
    private static final int BYTES_PER_OPTION = 24;

    private final List<String> itemNames;
    private final int primaryCount;
    private final int[][] itemsOfOption;
    private final int[][] optionsOfItem;
    private final boolean[] cells;
    private final int candidateCount;
    private final List<Veto> vetoes;
    private final long entryCount;

    /** A cover in which every primary item counts as a cell. */
    public Cover(List<String> itemNames, int primaryCount, int[][] itemsOfOption) {
        this(itemNames, primaryCount, itemsOfOption, item -> true, itemsOfOption.length, List.of());
    }

    /** The cover of a puzzle. The test says which primary items are {@linkplain #isCell cells}. */
    public Cover(
            List<String> itemNames,
            int primaryCount,
            int[][] itemsOfOption,
            IntPredicate isCell,
            int candidateCount,
            List<Veto> vetoes) {
        this.itemNames = List.copyOf(itemNames);
        this.primaryCount = primaryCount;
        this.itemsOfOption = itemsOfOption;
        optionsOfItem = transpose(itemsOfOption, itemNames.size());
        entryCount = Arrays.stream(optionsOfItem)
                .mapToLong(options -> options.length)
                .sum();
        cells = new boolean[itemNames.size()];
        for (int item = 0; item < primaryCount; item++) {
            cells[item] = isCell.test(item);
        }
        this.candidateCount = candidateCount;
        this.vetoes = vetoes;
    }

    public static Cover of(CoverProblem problem) {
        return new Cover(
                Stream.concat(problem.primary().stream(), problem.secondary().stream())
                        .toList(),
                problem.primary().size(),
                problem.options().stream().map(Cover::unboxed).toArray(int[][]::new));
    }

    private static int[] unboxed(List<Integer> items) {
        Deadline.tick();
        return items.stream().mapToInt(item -> item).toArray();
    }

    /** The options below this number tell one solution from another; the rest follow from them. */
    public int candidateCount() {
        return candidateCount;
    }

    /** Whether every way to cover the items is a solution, so that there are never {@link #vetoes}. */
    public boolean isExact() {
        return vetoes.isEmpty();
    }

    /** Subsets of these options, which cover the items, that no solution has whole; none if they are a solution. */
    public List<int[]> vetoes(int[] options) {
        return isExact()
                ? List.of()
                : vetoes.stream()
                        .flatMap(veto -> veto.against(options).stream())
                        .toList();
    }

    /** For each column, the rows that list it, in ascending order. */
    public static int[][] transpose(int[][] rows, int columnCount) {
        int[] sizes = new int[columnCount];
        for (int[] row : rows) {
            Deadline.tick();
            for (int column : row) {
                sizes[column]++;
            }
        }
        int[][] columns = new int[columnCount][];
        Arrays.setAll(columns, column -> new int[sizes[column]]);
        for (int row = rows.length - 1; row >= 0; row--) {
            Deadline.tick();
            for (int column : rows[row]) {
                columns[column][--sizes[column]] = row;
            }
        }
        return columns;
    }

    public long entryCount() {
        return entryCount;
    }

    /** Roughly the memory that it holds. */
    public long bytes() {
        return BYTES_PER_ENTRY * entryCount
                + (long) BYTES_PER_ITEM * itemCount()
                + (long) BYTES_PER_OPTION * optionCount();
    }

    public int itemCount() {
        return optionsOfItem.length;
    }

    public int primaryCount() {
        return primaryCount;
    }

    public int optionCount() {
        return itemsOfOption.length;
    }

    /** Whether the item is a variable of the puzzle, such as a cell, and not a constraint between variables. */
    public boolean isCell(int item) {
        return cells[item];
    }

    /** An option that has none is never part of a solution. */
    public boolean hasPrimaryItem(int option) {
        for (int item : itemsOfOption[option]) {
            if (item < primaryCount) {
                return true;
            }
        }
        return false;
    }

    public String itemName(int item) {
        return itemNames.get(item);
    }

    public int[] itemsOf(int option) {
        return itemsOfOption[option];
    }

    /** In ascending order. */
    public int[] optionsOf(int item) {
        return optionsOfItem[item];
    }

    public BitSet allOptions() {
        BitSet all = new BitSet(optionCount());
        all.set(0, optionCount());
        return all;
    }
}
