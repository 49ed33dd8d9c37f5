package org.pencilmark.cover;

import java.util.List;

/** What a cover cannot say with items, such as "just one loop". It is checked on each way to cover them. */
public interface Veto {
    /** Subsets of these options that no solution has whole; none if it has nothing against them. */
    List<int[]> against(int[] options);
}
