package org.pencilmark.solve;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;

/**
 * How puzzles are solved.
 *
 * @param first whether to stop at one solution
 * @param timeout for each puzzle, or null for none
 */
public record Settings(
        Engine engine,
        Fallback fallback,
        boolean first,
        @Nullable Duration timeout,
        long seed) {}
