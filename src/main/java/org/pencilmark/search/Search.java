package org.pencilmark.search;

import java.util.List;
import java.util.Optional;
import org.pencilmark.limit.Deadline;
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

    /**
     * The same, or nothing if that takes much more than so much work, of which a second holds about a hundred million.
     * An engine that does not count its work goes on to the end.
     */
    default Optional<List<int[]>> solveWithin(int limit, long seed, long mostWork) {
        return Optional.of(solve(limit, seed));
    }

    /** The choices among several options that were made up to the first solution, or so far, over all restarts. */
    long guesses();

    /** The engine that is at work, or that finished. */
    Engine engine();
}
