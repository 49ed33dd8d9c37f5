package org.pencilmark.net;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.cover.Cover;

/** A transition that waits until some items are all covered, such as the nine digits of a row. */
record Collector(String name, List<Integer> items) {
    /**
     * Primary items that range over the same cells share a collector, which gives a Sudoku one for each house. A cover
     * that has nothing but cells gets one for all of them.
     */
    static List<Collector> of(Cover cover) {
        Map<BitSet, List<Integer>> byCells = new LinkedHashMap<>();
        for (int item = 0; item < cover.primaryCount(); item++) {
            if (!cover.isCell(item)) {
                byCells.computeIfAbsent(cellsOf(cover, item), cells -> new ArrayList<>())
                        .add(item);
            }
        }
        if (byCells.isEmpty()) {
            return List.of(new Collector(
                    "all items",
                    IntStream.range(0, cover.primaryCount()).boxed().toList()));
        }
        return byCells.values().stream()
                .map(items -> new Collector(name(cover, items), items))
                .toList();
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

    /** "1 in row 3" and its fellows are "row 3". */
    private static String name(Cover cover, List<Integer> items) {
        List<String> names = items.stream()
                .map(item -> cover.itemName(item).replaceFirst("^\\S+ in ", ""))
                .distinct()
                .toList();
        return names.size() == 1 ? names.get(0) : names.get(0) + " to " + names.get(names.size() - 1);
    }
}
