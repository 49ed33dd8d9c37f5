package org.pencilmark.kinds.sudoku;

import java.util.List;
import org.pencilmark.format.PuzzLink;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** A Sudoku as a link of puzz.link. */
final class SudokuLink {
    private SudokuLink() {}

    static Puzzle read(int width, int height, String clues) {
        Shape shape = Shape.of(Kind.SUDOKU, width, height);
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        List<Integer> numbers = PuzzLink.numbers(clues, shape.cellCount());
        for (int cell = 0; cell < numbers.size(); cell++) {
            if (numbers.get(cell) >= 0) {
                puzzle.give(shape.rowOf(cell), shape.columnOf(cell), numbers.get(cell));
            }
        }
        return puzzle.build();
    }
}
