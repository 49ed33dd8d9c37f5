package org.pencilmark.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.CoverProblem;

/**
 * An exact-cover problem: choose options so that each primary item is covered exactly once, and each secondary item at
 * most once. Items and options are numbered from 0, primary items first. Immutable: callers only read the arrays.
 */
public final class Cover {
    private final List<String> itemNames;
    private final int primaryCount;
    private final int[][] itemsOfOption;
    private final int[][] optionsOfItem;
    private final boolean[] cells;

    /** A cover in which every primary item counts as a cell. */
    public Cover(List<String> itemNames, int primaryCount, int[][] itemsOfOption) {
        this(itemNames, primaryCount, itemsOfOption, item -> true);
    }

    /** The test says which primary items are {@linkplain #isCell cells}. */
    public Cover(List<String> itemNames, int primaryCount, int[][] itemsOfOption, IntPredicate isCell) {
        this.itemNames = List.copyOf(itemNames);
        this.primaryCount = primaryCount;
        this.itemsOfOption = itemsOfOption;
        optionsOfItem = transpose(itemsOfOption, itemNames.size());
        cells = new boolean[itemNames.size()];
        for (int item = 0; item < primaryCount; item++) {
            cells[item] = isCell.test(item);
        }
    }

    public static Cover of(CoverProblem problem) {
        return new Cover(
                Stream.concat(problem.primary().stream(), problem.secondary().stream())
                        .toList(),
                problem.primary().size(),
                problem.options().stream()
                        .map(items -> items.stream().mapToInt(item -> item).toArray())
                        .toArray(int[][]::new));
    }

    /**
     * The cover whose solutions are, one for one, the ways to meet the constraints. Its first options are the
     * candidates, by number; a table adds an option for each tuple, and digit sets one for each set.
     */
    public static Cover of(Numbering numbering, List<Constraint> constraints) {
        List<Constraint.OneOf> primary = new ArrayList<>();
        List<Constraint.OneOf> secondary = new ArrayList<>();
        int optionCount = numbering.size();
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.OneOf item) {
                (item.needed() ? primary : secondary).add(item);
            } else if (constraint instanceof Constraint.Table table) {
                addItems(table, optionCount, numbering, primary, secondary);
                optionCount += table.tuples().size();
            } else if (constraint instanceof Constraint.DigitSets sets) {
                addItems(sets, optionCount, numbering, primary);
                optionCount += sets.sets().length;
            }
        }
        List<Constraint.OneOf> items = new ArrayList<>(primary);
        items.addAll(secondary);
        return new Cover(
                items.stream().map(Constraint::name).toList(),
                primary.size(),
                transpose(items.stream().map(Constraint.OneOf::candidates).toArray(int[][]::new), optionCount),
                item -> isOneCell(items.get(item).candidates(), numbering));
    }

    private static boolean isOneCell(int[] options, Numbering numbering) {
        for (int option : options) {
            if (option >= numbering.size() || numbering.cell(option) != numbering.cell(options[0])) {
                return false;
            }
        }
        return options.length == numbering.side();
    }

    /** Exactly one tuple is chosen, and a candidate excludes each tuple that puts another digit in its cell. */
    private static void addItems(
            Constraint.Table table,
            int firstOption,
            Numbering numbering,
            List<Constraint.OneOf> primary,
            List<Constraint.OneOf> secondary) {
        int[] options = IntStream.range(
                        firstOption, firstOption + table.tuples().size())
                .toArray();
        primary.add(new Constraint.OneOf(table.name(), options, true));
        for (int i = 0; i < table.cells().length; i++) {
            for (int digit = 1; digit <= numbering.side(); digit++) {
                int candidate = numbering.of(table.cells()[i], digit);
                IntStream.Builder rivals = IntStream.builder().add(candidate);
                for (int option : options) {
                    if (table.tuples().get(option - firstOption)[i] != digit) {
                        rivals.add(option);
                    }
                }
                String name = table.name() + " " + numbering.candidate(candidate);
                secondary.add(new Constraint.OneOf(name, rivals.build().toArray(), false));
            }
        }
    }

    /** Exactly one set is chosen, and each digit is either in one of the cells or missing from that set. */
    private static void addItems(
            Constraint.DigitSets sets, int firstOption, Numbering numbering, List<Constraint.OneOf> primary) {
        int[] options =
                IntStream.range(firstOption, firstOption + sets.sets().length).toArray();
        primary.add(new Constraint.OneOf(sets.name(), options, true));
        IntStream.rangeClosed(1, numbering.side())
                .forEach(digit -> primary.add(new Constraint.OneOf(
                        digit + " in " + sets.name(),
                        IntStream.concat(
                                        Arrays.stream(sets.cells()).map(cell -> numbering.of(cell, digit)),
                                        Arrays.stream(options)
                                                .filter(option ->
                                                        (sets.sets()[option - firstOption] >> digit & 1) == 0))
                                .toArray(),
                        true)));
    }

    /** For each column, the rows that list it, in ascending order. */
    public static int[][] transpose(int[][] rows, int columnCount) {
        int[] sizes = new int[columnCount];
        for (int[] row : rows) {
            for (int column : row) {
                sizes[column]++;
            }
        }
        int[][] columns = new int[columnCount][];
        Arrays.setAll(columns, column -> new int[sizes[column]]);
        for (int row = rows.length - 1; row >= 0; row--) {
            for (int column : rows[row]) {
                columns[column][--sizes[column]] = row;
            }
        }
        return columns;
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
