package org.pencilmark.puzzle;

import java.util.List;
import java.util.Optional;

/**
 * Help for a player, which gives away no more than its level: where to look, the technique too, or the whole step.
 *
 * @param highlights what to pick out on the grid
 * @param step at level {@link Step#WHOLE}, the step, unless the hint is about a mistake
 * @param mistake what must be put right before there is a step, if anything
 */
public record Hint(String text, List<Highlight> highlights, Optional<Step> step, Optional<Mistake> mistake) {
    public Hint {
        highlights = List.copyOf(highlights);
    }

    /**
     * Some cells with one part in a pattern.
     *
     * @param name a house, a line or a clue, such as "row 2" or "the cage at r1c1"; empty for cells that are shown alone
     * @param role the rule's own word, such as "base"; or {@code place}, {@code remove} or {@code mistake}
     */
    public record Highlight(String name, String role, List<Location> cells) {
        public Highlight {
            cells = List.copyOf(cells);
        }
    }
}
