package org.pencilmark.net;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;

/** A transition that waits until some items are all covered, such as the nine digits of a row. */
record Collector(String name, List<Integer> items) {
    /**
     * Primary items that range over the same cells share a collector, which gives a Sudoku one for each house, and queens
     * one for the columns. Secondary items are kept by their tokens alone, so the collector of a diagonal or an edge waits
     * for the cells that it ranges over. If there are such, or no others, one more waits for all the cells: the rows of
     * the queens.
     */
    static List<Collector> of(Cover cover) {
        Map<BitSet, List<Integer>> byCells = new LinkedHashMap<>();
        Map<String, BitSet> exclusions = new LinkedHashMap<>();
        for (int item = 0; item < cover.itemCount(); item++) {
            Deadline.tick();
            BitSet cells = cover.isCell(item) ? new BitSet() : cellsOf(cover, item);
            if (item < cover.primaryCount() && !cover.isCell(item)) {
                byCells.computeIfAbsent(cells, key -> new ArrayList<>()).add(item);
            } else if (cells.cardinality() > 1) {
                exclusions
                        .computeIfAbsent(name(cover, List.of(item)), key -> new BitSet())
                        .or(cells);
            }
        }
        List<Collector> collectors = new ArrayList<>();
        byCells.values().forEach(items -> collectors.add(new Collector(name(cover, items), items)));
        exclusions.forEach((name, cells) ->
                collectors.add(new Collector(name, cells.stream().boxed().toList())));
        List<Integer> cells = IntStream.range(0, cover.primaryCount())
                .filter(cover::isCell)
                .boxed()
                .toList();
        if (byCells.isEmpty() || !(exclusions.isEmpty() || cells.isEmpty())) {
            collectors.add(new Collector(byCells.isEmpty() ? "all items" : name(cover, cells), cells));
        }
        return collectors;
    }

    private static BitSet cellsOf(Cover cover, int item) {
        BitSet cells = new BitSet();
        for (int option : cover.optionsOf(item)) {
            for (int other : cover.itemsOf(option)) {
                if (cover.isCell(other)) {
                    cells.set(other);
                }
            }
        }
        return cells;
    }

    /** The items "1 in row 3" to "9 in row 3" are named "row 3". */
    private static String name(Cover cover, List<Integer> items) {
        List<String> names = items.stream()
                .map(item -> cover.itemName(item).replaceFirst("^\\S+ in ", ""))
                .distinct()
                .toList();
        return names.size() == 1 ? names.get(0) : names.get(0) + " to " + names.get(names.size() - 1);
    }
}
