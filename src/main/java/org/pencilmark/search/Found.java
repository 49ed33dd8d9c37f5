package org.pencilmark.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The different solutions that a search has come to, over all of its runs. */
final class Found {
    private final int limit;
    private final List<int[]> solutions = new ArrayList<>();
    private final Set<int[]> known = new TreeSet<>(Arrays::compare);

    Found(int limit) {
        this.limit = limit;
    }

    /** Sorts and keeps the array unless an earlier run found the same, and says whether more are wanted. */
    boolean add(int[] options) {
        Arrays.sort(options);
        if (known.add(options)) {
            solutions.add(options);
        }
        return solutions.size() < limit;
    }

    boolean isEmpty() {
        return solutions.isEmpty();
    }

    List<int[]> all() {
        return List.copyOf(solutions);
    }
}
