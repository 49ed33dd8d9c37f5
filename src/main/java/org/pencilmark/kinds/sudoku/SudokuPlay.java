package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pencilmark.format.TathamGame;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** What a player has done to a puzzle, as a saved game records it. As a game of Solo, it takes Solo's moves. */
final class SudokuPlay implements TathamGame.Play {
    /** Programs keep a player's own notes, which say neither that a digit is possible nor that any other is not. */
    static final String NOTES = "the player's pencil marks are passed over, since they need not be complete";

    private static final Pattern IN_A_CELL = Pattern.compile("([RP])(\\d{1,2}),(\\d{1,2}),(\\d{1,2})");

    private final Puzzle start;
    private final Shape shape;
    private final List<Integer> givens;
    private final int[] entered;
    private final List<Candidate> erased = new ArrayList<>();

    SudokuPlay(Puzzle start) {
        this.start = start;
        shape = start.shape();
        givens = start.digits();
        entered = new int[shape.cellCount()];
    }

    /** Enters a digit, or clears the cell with 0. False if there is no such digit, or the cell has another one given. */
    boolean enter(int cell, int digit) {
        if (givens.get(cell) == 0 && digit <= shape.side()) {
            entered[cell] = digit;
            return true;
        }
        return givens.get(cell) == digit;
    }

    /** False if there is no such digit. */
    boolean erase(int cell, int digit) {
        return digit >= 1 && digit <= shape.side() && erased.add(shape.candidate(cell, digit));
    }

    /** R enters a digit at a column and a row from 0, P pencils one, M pencils all, and S lists the solution. */
    @Override
    public boolean move(String move, Warnings warnings) {
        Matcher cell = IN_A_CELL.matcher(move);
        if (!cell.matches()) {
            List<String> digits =
                    List.of(move.substring(Math.min(1, move.length())).split(",", -1));
            return move.equals("M")
                    || (move.startsWith("S")
                            && digits.size() == entered.length
                            && IntStream.range(0, entered.length)
                                    .allMatch(i -> digits.get(i).matches("\\d{1,2}")
                                            && enter(i, Integer.parseInt(digits.get(i)))));
        }
        int column = Integer.parseInt(cell.group(2)) + 1;
        int row = Integer.parseInt(cell.group(3)) + 1;
        int digit = Integer.parseInt(cell.group(4));
        if (cell.group(1).equals("P") && digit > 0) {
            warnings.add(NOTES);
            return shape.has(row, column);
        }
        return shape.has(row, column) && enter(shape.indexOf(row, column), digit);
    }

    @Override
    public Puzzle position() {
        Puzzle.Builder position = TathamGame.Play.entered(start, entered).toBuilder();
        erased.forEach(gone -> position.erase(gone.row(), gone.column(), gone.digit()));
        return position.build();
    }
}
