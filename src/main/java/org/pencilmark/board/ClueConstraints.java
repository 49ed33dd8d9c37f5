package org.pencilmark.board;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.puzzle.Puzzle;

/**
 * The constraints that are reasoned with as a whole: all that rules required of one clue, or else one requirement.
 *
 * @param name what a sentence calls them, such as "the cage at r1c1"
 * @param law what they say, in the words of the rules' titles
 * @param cells each once, in the clue's order
 * @param clue null if their rule matched none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ClueConstraints(
        String name, String law, int[] cells, List<Constraint> constraints, Puzzle.@Nullable ExtraClue clue) {}
