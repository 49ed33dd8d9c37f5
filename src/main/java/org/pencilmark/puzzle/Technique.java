package org.pencilmark.puzzle;

import java.util.List;

/**
 * A technique, as its rule file describes it.
 *
 * @param name what selects it, such as {@code x-wing}
 * @param title how players write it, such as "X-Wing"
 * @param kind the puzzles that it is for
 * @param aliases other names that select it
 * @param family a name that selects it together with its relatives
 * @param cost the cost of its easiest step, on the Sudoku Explainer scale
 * @param side the longest side of a grid that it is tried on, unless the user raises that bound
 * @param source its rule file and line
 */
public record Technique(
        String name,
        String title,
        Kind kind,
        List<String> aliases,
        String family,
        double cost,
        int side,
        String definition,
        String source) {
    public Technique {
        aliases = List.copyOf(aliases);
    }

    /** The definition, and the other names that it goes by. */
    public String description() {
        return definition + (aliases.isEmpty() ? "" : " Also called " + Words.or(aliases) + ".");
    }
}
