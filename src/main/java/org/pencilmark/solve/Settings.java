package org.pencilmark.solve;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.Program;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Status;

/**
 * How puzzles are solved.
 *
 * @param first whether to stop at one solution
 * @param model the user's model for the Prolog engine, or null for the built-in one
 * @param timeout for each puzzle, or null for none
 * @param idle where the Prolog engine keeps its model between puzzles
 */
public record Settings(
        Engine engine,
        Fallback fallback,
        Ranking ranking,
        boolean first,
        @Nullable Duration timeout,
        long seed,
        @Nullable Program model,
        IdleInterpreters idle) {
    public Settings(
            Engine engine,
            Fallback fallback,
            Ranking ranking,
            boolean first,
            @Nullable Duration timeout,
            long seed,
            @Nullable Program model) {
        this(engine, fallback, ranking, first, timeout, seed, model, new IdleInterpreters());
    }

    public Settings withTimeout(Duration allowed) {
        return new Settings(engine, fallback, ranking, first, allowed, seed, model, idle);
    }

    public Settings withSeed(long value) {
        return new Settings(engine, fallback, ranking, first, timeout, value, model, idle);
    }

    /** The rules and then the fallback, with a search for a second solution, whichever engine was chosen. */
    public Settings withRulesThen(Fallback chosen) {
        return new Settings(Engine.RULES, chosen, ranking, false, timeout, seed, null, idle);
    }

    Settings stoppingAtOne() {
        return new Settings(engine, fallback, ranking, true, timeout, seed, model, idle);
    }

    /** How many solutions settle a puzzle's status. */
    int wanted() {
        return first ? 1 : 2;
    }

    /** The status of a puzzle for which a search for {@link #wanted} solutions found this many. */
    Status status(int solutions) {
        if (solutions == 0) {
            return Status.UNSOLVABLE;
        }
        return first ? Status.FOUND : solutions == 1 ? Status.SOLVED : Status.MULTIPLE;
    }
}
