package org.pencilmark.search;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Engine;

/**
 * What the engines share. A search is made of runs, each cut short and each allowed more than the last, which keeps it
 * complete. One early wrong choice can trap a single long run on a large grid; and between runs another engine can have
 * a turn.
 */
public abstract class CoverSearch implements Search {
    /** With one solution in hand, what is left is mostly a proof, which restarts only repeat. */
    protected static final double PROOF_GROWTH = 2;

    /** How many entries of the cover may be visited between two checks of the deadline: some milliseconds' worth. */
    private static final long ENTRIES_BETWEEN_CHECKS = 1 << 23;

    public final Cover cover;
    protected final BitSet allowed;
    protected final Deadline deadline;
    private final Engine engine;

    /** A power of two. One move may visit every entry, so the larger the cover, the fewer. */
    private final long movesBetweenChecks;

    protected long seed;
    protected long guesses;

    /** A search that may use only the allowed options. */
    protected CoverSearch(Engine engine, Cover cover, BitSet allowed, Deadline deadline) {
        this.engine = engine;
        this.cover = cover;
        this.allowed = allowed;
        this.deadline = deadline;
        movesBetweenChecks = Long.highestOneBit(1 + ENTRIES_BETWEEN_CHECKS / (1 + cover.entryCount()));
    }

    /** For an engine whose moves are mostly too quick to check the deadline at each. It counts them from 0. */
    protected final void checkAtSome(long move) {
        if ((move & (movesBetweenChecks - 1)) == 0) {
            deadline.check();
        }
    }

    @Override
    public Engine engine() {
        return engine;
    }

    @Override
    public long guesses() {
        return guesses;
    }

    @Override
    public final List<int[]> solve(int limit, long seed) {
        return solveWithin(limit, seed, Long.MAX_VALUE).orElseThrow();
    }

    @Override
    public final Optional<List<int[]>> solveWithin(int limit, long seed, long mostWork) {
        Solutions found = new Solutions(limit, cover);
        start(seed);
        while (!run(found)) {
            if (work() > mostWork) {
                return Optional.empty();
            }
        }
        return Optional.of(found.all());
    }

    /** Called once, before the first run. */
    public final void start(long chosenSeed) {
        seed = chosenSeed;
        prepare();
    }

    /** Sets up what depends on the seed. */
    protected void prepare() {}

    /** Makes the next run, and says whether that settled it: enough solutions are found, or there are no more. */
    public abstract boolean run(Solutions found);

    /**
     * A count of the work so far, weighted so that a unit takes each engine roughly as long. Never read off a clock. An
     * engine whose first run goes on to the end need not count.
     */
    public long work() {
        return 0;
    }
}
