package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Internal;
import org.pencilmark.puzzle.Message;

/** Takes the parts of a puzzle from its kind, which knows where they lie. Cells go by their places in the shape. */
@Internal
public final class Parts {
    final List<Part> all = new ArrayList<>();
    private final Grid grid;

    Parts(Grid grid) {
        this.grid = grid;
    }

    public void line(Message name, IntStream cells, List<Integer> runs) {
        all.add(new Line(grid, name, cells.toArray(), runs));
    }

    public Dot dot(String name, int[] edges) {
        Dot dot = new Dot(grid, name, edges);
        all.add(dot);
        return dot;
    }

    /** A square with a clue, and its corners. Its number is its place among all the squares of the {@link #loop}. */
    public void square(String name, int number, int[] sides, int clue, List<Dot> corners) {
        Square square = new Square(grid, name, number, sides, clue, corners);
        all.add(square);
        corners.forEach(dot -> all.add(new Corner(square, dot)));
    }

    public void loop(List<Dot> dots, int[][] sidesOfSquare) {
        all.add(new Loop(grid, dots, sidesOfSquare));
    }
}
