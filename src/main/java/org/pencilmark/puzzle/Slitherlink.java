package org.pencilmark.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The clues of a Slitherlink. In a {@link Puzzle}, each is a clue named "square" on the square's four edges.
 *
 * @param clues row by row: how many sides of each square are on the loop, or {@link #NO_CLUE}
 */
public record Slitherlink(int width, int height, List<Integer> clues) {
    /** A square that may have any number of sides on the loop. */
    public static final int NO_CLUE = -1;

    @Internal
    public static final String SQUARE = "square";

    public Slitherlink {
        Shape shape = Shape.of(Kind.SLITHERLINK, width, height);
        clues = List.copyOf(clues);
        if (clues.size() != width * height) {
            throw new PencilmarkException("the puzzle has " + Words.count(clues.size(), "square") + ", expected "
                    + width * height + " for a " + shape + " Slitherlink");
        }
        for (int square = 0; square < clues.size(); square++) {
            if (clues.get(square) < NO_CLUE || clues.get(square) > 4) {
                throw new PencilmarkException("r" + (square / width + 1) + "c" + (square % width + 1) + " has the clue "
                        + clues.get(square) + ", but a square has 4 sides");
            }
        }
    }

    /** The clues of a puzzle of this kind. */
    public static Slitherlink of(Puzzle puzzle) {
        Shape shape = puzzle.shapeOf(Kind.SLITHERLINK);
        List<Integer> clues = new ArrayList<>(Collections.nCopies(shape.width() * shape.height(), NO_CLUE));
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            if (clue.name().equals(SQUARE)) {
                int top = clue.cells().get(0);
                clues.set(shape.rowOf(top) / 2 * shape.width() + shape.columnOf(top) / 2 - 1, clue.value());
            }
        }
        return new Slitherlink(shape.width(), shape.height(), clues);
    }

    /** The clue of a square, whose row and column count from 1. */
    public int clue(int row, int column) {
        return clues.get((row - 1) * width + column - 1);
    }

    /** The puzzle, with every edge open. */
    public Puzzle toPuzzle() {
        Shape shape = Shape.of(Kind.SLITHERLINK, width, height);
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        for (int row = 1; row <= height; row++) {
            for (int column = 1; column <= width; column++) {
                if (clue(row, column) != NO_CLUE) {
                    puzzle.clue(new Puzzle.ExtraClue(SQUARE, around(shape, 2 * row, 2 * column), clue(row, column)));
                }
            }
        }
        return puzzle.build();
    }

    /** The edges round a square or a dot of the lattice, in reading order, by {@link Shape#indexOf}. */
    @Internal
    public static List<Integer> around(Shape shape, int row, int column) {
        List<Integer> edges = new ArrayList<>();
        for (int[] at : new int[][] {{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
            if (shape.has(at[0], at[1])) {
                edges.add(shape.indexOf(at[0], at[1]));
            }
        }
        return edges;
    }
}
