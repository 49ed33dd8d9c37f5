package org.pencilmark.puzzle;

import java.util.List;
import java.util.Optional;

/**
 * The answer to a {@link CoverProblem}.
 *
 * @param solution the chosen options in ascending order, numbered from 0, and verified
 * @param count empty if the search was to stop at one solution, or the time ran out before it had two
 */
public record CoverResult(
        Status status, Optional<List<Integer>> solution, Optional<Count> count, Engine finishedBy, long guesses) {}
