package org.pencilmark.author;

import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Puzzle;

/**
 * A position, and what a rule must and must not make of it.
 *
 * @param source its file and line
 * @param technique the one to ask, if not those of the rule file beside it
 */
public record Example(
        String source,
        String name,
        Optional<String> technique,
        List<String> variants,
        Puzzle position,
        Expectation expected) {
    /** The line of its source. */
    public int line() {
        return Integer.parseInt(source.substring(source.lastIndexOf(':') + 1));
    }
}
