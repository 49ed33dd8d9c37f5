package org.pencilmark.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Ranking;

/**
 * Dancing links alone at first; on a cover that they do not soon finish, the engine that has worked least gets the next
 * run. No engine is best on every large grid, and this costs at most a few times the best. Turns go by counts of work,
 * so the answer does not depend on the machine.
 */
public final class Turns implements Search {
    /** The work that dancing links do alone: over ten times what the hardest 9x9 puzzles take. */
    private static final long HEAD_START = 20_000_000;

    private final Cover cover;
    private final BitSet allowed;

    private final Deadline deadline;
    private final long headStart;
    private final List<Restarting> engines = new ArrayList<>();
    private Restarting current;

    /** Prepares a search that may use only the allowed options. */
    public Turns(Cover cover, BitSet allowed, Deadline deadline) {
        this(cover, allowed, deadline, HEAD_START);
    }

    Turns(Cover cover, BitSet allowed, Deadline deadline, long headStart) {
        this.cover = cover;
        this.allowed = allowed;

        this.deadline = deadline;
        this.headStart = headStart;
        current = new Dlx(cover, allowed, deadline);
    }

    @Override
    public List<int[]> solve(int limit, long seed) {
        Found found = new Found(limit);
        join(current, seed);
        while (!current.run(found)) {
            // Each joins only when the one before has had its head start, so most searches never load the others.
            boolean due = engines.get(engines.size() - 1).work() >= headStart;
            if (due && engines.size() == 1) {
                join(new Flow(cover, allowed, Ranking.STEADY, deadline), seed);
            } else if (due && engines.size() == 2) {
                join(new Sat(cover, allowed, deadline), seed);
            }
            current = Collections.min(engines, Comparator.comparingLong(Restarting::work));
        }
        return found.all();
    }

    @Override
    public long guesses() {
        return engines.stream().mapToLong(Search::guesses).sum();
    }

    @Override
    public Engine engine() {
        return current.engine();
    }

    private void join(Restarting engine, long seed) {
        engine.start(seed);
        engines.add(engine);
    }
}
