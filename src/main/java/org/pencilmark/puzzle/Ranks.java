package org.pencilmark.puzzle;

import java.util.List;
import java.util.Optional;

/**
 * The open candidates of a position, scored by a {@link Ranking}.
 *
 * @param status {@code OPEN} if there are moves; otherwise {@code SOLVED}, {@code UNSOLVABLE} or {@code TIMEOUT}
 * @param moves best first
 * @param error why there is no solution, when the status is {@code UNSOLVABLE}
 */
public record Ranks(Status status, List<Move> moves, Optional<String> error) {
    public Ranks {
        moves = List.copyOf(moves);
    }

    /** A candidate and its score. */
    public record Move(Candidate candidate, double score) {}
}
