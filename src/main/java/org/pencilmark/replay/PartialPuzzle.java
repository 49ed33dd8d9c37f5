package org.pencilmark.replay;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.constraint.Area;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.search.sat.Clauses;

/**
 * A position with only some of its constraints, as clauses. Every solution of the puzzle meets them, so what they rule out is
 * false. A candidate gets a variable when it is first mentioned.
 */
final class PartialPuzzle {
    final Board board;
    final Clauses clauses;

    /** The cells that must have a digit. Any other may stay empty. */
    final BitSet cells = new BitSet();

    private final Numbering numbering;
    private final Map<Integer, Integer> variables = new LinkedHashMap<>();

    PartialPuzzle(Board board, int mostConflicts) {
        this.board = board;
        numbering = board.numbering();
        clauses = new Clauses(mostConflicts);
    }

    int literal(int candidate) {
        if (board.isCandidate(candidate)) {
            return variables.computeIfAbsent(candidate, key -> clauses.newVariable());
        }
        return isPlaced(candidate) ? Clauses.TRUE : Clauses.FALSE;
    }

    int[] literals(int[] candidates) {
        int[] literals = new int[candidates.length];
        Arrays.setAll(literals, i -> literal(candidates[i]));
        return literals;
    }

    void requireCell(int cell) {
        if (!cells.get(cell)) {
            cells.set(cell);
            if (board.digit(cell) == 0) {
                clauses.atLeastOne(literals(candidatesOf(cell)));
            }
        }
    }

    void requireHouse(Area house) {
        Arrays.stream(house.cells()).forEach(this::requireCell);
        for (int digit = 1; digit <= numbering.digits(); digit++) {
            int[] places = house.cells().clone();
            for (int i = 0; i < places.length; i++) {
                places[i] = literal(numbering.of(places[i], digit));
            }
            clauses.atLeastOne(places);
        }
    }

    void require(ConstraintItems constraint) {
        // Most options are ruled out by the digits that are there already, and need no variable.
        int[] added = new int[constraint.addedOptions()];
        for (OneOf item : constraint.items) {
            if (Arrays.stream(item.candidates()).anyMatch(option -> option < numbering.size() && isPlaced(option))) {
                Arrays.stream(item.candidates())
                        .filter(option -> option >= numbering.size())
                        .forEach(option -> added[option - numbering.size()] = Clauses.FALSE);
            }
        }
        for (OneOf item : constraint.items) {
            Deadline.tick();
            int[] literals = new int[item.candidates().length];
            Arrays.setAll(literals, i -> optionLiteral(item.candidates()[i], added));
            clauses.atMostOne(literals);
            if (item.needed()) {
                clauses.atLeastOne(literals);
            }
        }
    }

    /** An added option speaks of the digit that a cell has, so a constraint with any needs all its cells filled. */
    private int optionLiteral(int option, int[] added) {
        if (option < numbering.size()) {
            if (added.length > 0) {
                requireCell(numbering.cell(option));
            }
            return literal(option);
        }
        int place = option - numbering.size();
        if (added[place] == 0) {
            added[place] = clauses.newVariable();
        }
        return added[place];
    }

    /** Adds that rivals among the candidates so far are not both true. That goes without saying in any step. */
    void keepRivalsApart() {
        Cover core = board.layout().model().core();
        BitSet items = new BitSet();
        variables
                .keySet()
                .forEach(candidate -> Arrays.stream(core.itemsOf(candidate)).forEach(items::set));
        items.stream()
                .forEach(item -> clauses.atMostOne(Arrays.stream(core.optionsOf(item))
                        .map(option -> variables.getOrDefault(option, Clauses.FALSE))
                        .toArray()));
    }

    /** The digit of one of the {@link #cells} in the way to fill them that was last found. */
    int digitFound(int cell) {
        return Arrays.stream(candidatesOf(cell))
                .filter(candidate -> clauses.isTrue(literal(candidate)))
                .map(numbering::digit)
                .findFirst()
                .orElse(board.digit(cell));
    }

    /** The clause that some of the cells differs from that way. */
    void forbidAsFound(IntStream some) {
        clauses.atLeastOne(
                some.map(cell -> -literal(numbering.of(cell, digitFound(cell)))).toArray());
    }

    private int[] candidatesOf(int cell) {
        return Arrays.stream(Bits.toArray(board.digitsOf(cell)))
                .map(digit -> numbering.of(cell, digit))
                .toArray();
    }

    private boolean isPlaced(int candidate) {
        return board.digit(numbering.cell(candidate)) == numbering.digit(candidate);
    }
}
