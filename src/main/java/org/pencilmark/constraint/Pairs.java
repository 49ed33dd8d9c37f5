package org.pencilmark.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where two tables on cells of two digits share just two cells, such as a square and a dot at its corner, a hidden cell stands
 * for the two together. Through it, one table tells the other "not both" or "at least one", which settles neither cell.
 */
public final class Pairs {
    /** The digits of a hidden cell: 1 to 4. */
    static final long ANY = 0b11110;

    private final int firstHidden;

    /** Each shared pair of cells, and its hidden cell. */
    private final Map<Long, Integer> hidden = new HashMap<>();

    Pairs(Numbering numbering, List<Constraint> constraints) {
        firstHidden = numbering.shape().cellCount();
        Set<Long> seen = new HashSet<>();
        for (Constraint constraint : constraints) {
            if (numbering.digits() == 2 && constraint instanceof Table table) {
                int[] cells = table.cells();
                for (int i = 0; i < cells.length; i++) {
                    for (int j = 0; j < i; j++) {
                        if (!seen.add(key(cells[j], cells[i]))) {
                            hidden.putIfAbsent(key(cells[j], cells[i]), cellCount());
                        }
                    }
                }
            }
        }
    }

    /** With the hidden ones, which come last. */
    int cellCount() {
        return firstHidden + hidden.size();
    }

    /** The table with a further column for each of its hidden cells. Its own are in ascending order. */
    Table widen(Table table) {
        int own = table.cells().length;
        int[] cells = table.cells();
        List<int[]> tuples = new ArrayList<>(table.tuples());
        for (int i = 0; i < own && !hidden.isEmpty(); i++) {
            for (int j = 0; j < i; j++) {
                Integer cell = hidden.get(key(cells[j], cells[i]));
                if (cell != null) {
                    cells = with(cells, cell);
                    for (int t = 0; t < tuples.size(); t++) {
                        tuples.set(t, with(tuples.get(t), 2 * tuples.get(t)[j] + tuples.get(t)[i] - 2));
                    }
                }
            }
        }
        return new Table(table.name(), cells, tuples);
    }

    private long key(int one, int other) {
        return (long) one * firstHidden + other;
    }

    private static int[] with(int[] values, int last) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = last;
        return longer;
    }
}
