package org.pencilmark.testing;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Puzzles and an engine that many tests share. */
public final class Grids {
    public static final Pencilmark DEFAULT = Pencilmark.builder().build();

    /** Propagation alone solves it. */
    public static final String EASY =
            "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

    /** AI Escargot. */
    public static final String HARD =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

    public static final String SMALL = "1.....2..3.....4";

    private Grids() {}

    public static Puzzle parse(String text) {
        return new PuzzleReader().parse(text);
    }

    public static List<Integer> digits(String text) {
        return text.chars().mapToObj(c -> c == '.' ? 0 : c - '0').toList();
    }

    /** A grid on which no search ends soon: 19 cells of a row are left with the same 18 digits. */
    public static Puzzle endless() {
        Puzzle.Builder puzzle = Puzzle.builder(new Shape(6, 6));
        for (int column = 1; column <= 19; column++) {
            for (int digit = 19; digit <= 36; digit++) {
                puzzle.erase(1, column, digit);
            }
        }
        return puzzle.build();
    }
}
