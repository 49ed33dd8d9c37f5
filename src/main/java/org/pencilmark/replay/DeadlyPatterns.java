package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pencilmark.board.Board;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.sat.Clauses;

/**
 * All that uniqueness adds to a check. If the digits of some cells, none of them a given, can be rearranged so that every house
 * keeps the digits that it has there, then a solution with the one arrangement has a twin with the other.
 */
final class DeadlyPatterns {
    private static final int MOST_CONFLICTS = 10_000;

    private final PartialPuzzle part;
    private final Numbering numbering;
    private final BitSet shown;

    /** Looks only among the cells that are shown. */
    DeadlyPatterns(PartialPuzzle part, BitSet shown) {
        this.part = part;
        this.shown = shown;
        numbering = part.board.numbering();
    }

    /** If the way that was last found holds such a pattern, forbids the pattern and returns true. */
    boolean refuse() {
        Board board = part.board;
        // A sum or a line could tell the two arrangements apart.
        if (!board.layout().constraints().stream().allMatch(OneOf.class::isInstance)
                || !board.shape().kind().expectsOneSolution()) {
            return false;
        }
        Puzzle start = board.start();
        int[] found = shown.stream()
                .mapToObj(cell -> numbering.candidate(numbering.of(cell, part.digitFound(cell))))
                .filter(held ->
                        start.digit(held.row(), held.column()) == 0 || start.isEntered(held.row(), held.column()))
                .mapToInt(numbering::of)
                .toArray();
        Clauses twin = new Clauses(MOST_CONFLICTS);
        Map<Integer, Integer> variables = rearrange(found, twin);
        int[] kept = Arrays.stream(found)
                .map(candidate -> variables.getOrDefault(candidate, Clauses.FALSE))
                .toArray();
        twin.atLeastOne(Arrays.stream(kept).map(literal -> -literal).toArray());
        if (!twin.allows()) {
            return false;
        }
        part.forbidAsFound(Arrays.stream(found)
                .filter(candidate -> !twin.isTrue(variables.getOrDefault(candidate, Clauses.FALSE)))
                .map(numbering::cell));
        return true;
    }

    /** Requires that the same cells cover just the items that they cover now. Returns the variables of their candidates. */
    private Map<Integer, Integer> rearrange(int[] found, Clauses twin) {
        Cover core = part.board.layout().model().core();
        Map<Integer, List<Integer>> covering = new TreeMap<>();
        Arrays.stream(found)
                .flatMap(candidate -> Arrays.stream(core.itemsOf(candidate)))
                .forEach(item -> covering.put(item, new ArrayList<>()));
        Map<Integer, Integer> variables = new HashMap<>();
        for (int held : found) {
            for (int digit = 1; digit <= numbering.digits(); digit++) {
                int candidate = numbering.of(numbering.cell(held), digit);
                if (Arrays.stream(core.itemsOf(candidate)).allMatch(covering::containsKey)) {
                    int variable = twin.newVariable();
                    variables.put(candidate, variable);
                    for (int item : core.itemsOf(candidate)) {
                        covering.computeIfAbsent(item, key -> new ArrayList<>()).add(variable);
                    }
                }
            }
        }
        for (List<Integer> options : covering.values()) {
            int[] literals = options.stream().mapToInt(literal -> literal).toArray();
            twin.atLeastOne(literals);
            twin.atMostOne(literals);
        }
        return variables;
    }
}
