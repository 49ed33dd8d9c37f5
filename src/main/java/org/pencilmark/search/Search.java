package org.pencilmark.search;

import java.util.List;
import org.pencilmark.puzzle.Engine;

/** A complete search of one exact cover, within some allowed options. One object serves one search, on one thread. */
public interface Search {
    /**
     * Up to {@code limit} different solutions, each as its options in ascending order. Fewer means that there are no
     * more. The same seed gives the same answer.
     *
     * @throws Deadline.Expired when the time runs out
     */
    List<int[]> solve(int limit, long seed);

    /** The choices among several options that were made up to the first solution, or so far, over all restarts. */
    long guesses();

    /** The engine that is at work, or that finished. */
    Engine engine();
}
