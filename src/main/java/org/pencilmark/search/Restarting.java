package org.pencilmark.search;

import java.util.List;

/**
 * A search that is made of runs, each cut short and each allowed more than the last, which keeps it complete. One early
 * wrong choice can bury a single long run on a large grid; and between runs another engine can have a turn.
 */
abstract class Restarting implements Search {
    /** With one solution in hand, what is left is mostly a proof, which restarts only repeat. */
    static final double PROOF_GROWTH = 2;

    @Override
    public final List<int[]> solve(int limit, long seed) {
        Found found = new Found(limit);
        start(seed);
        boolean settled = false;
        while (!settled) {
            settled = run(found);
        }
        return found.all();
    }

    /** Called once, before the first run. */
    abstract void start(long seed);

    /** Makes the next run, and says whether that settled it: enough solutions are found, or there are no more. */
    abstract boolean run(Found found);

    /** A count of the work so far, weighted so that a unit takes each engine roughly as long. Never read off a clock. */
    abstract long work();
}
