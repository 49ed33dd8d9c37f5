package org.pencilmark.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.pencilmark.cover.Cover;

/** The different solutions that a search has come to, over all of its runs. */
public final class Solutions {
    private final int limit;
    private final Cover cover;
    private final List<int[]> solutions = new ArrayList<>();
    private final Set<int[]> known = new TreeSet<>(Arrays::compare);

    public Solutions(int limit, Cover cover) {
        this.cover = cover;
        this.limit = limit;
    }

    /** Sorts and keeps the array unless it is vetoed or an earlier run found the same, and says whether more are wanted. */
    public boolean add(int[] options) {
        Arrays.sort(options);
        if (cover.vetoes(options).isEmpty()
                && known.add(Arrays.stream(options)
                        .filter(option -> option < cover.candidateCount())
                        .toArray())) {
            solutions.add(options);
        }
        return solutions.size() < limit;
    }

    public boolean isEmpty() {
        return solutions.isEmpty();
    }

    public List<int[]> all() {
        return List.copyOf(solutions);
    }
}
