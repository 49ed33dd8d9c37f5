package org.pencilmark.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Random graphs that can be coloured. */
final class Graphs {
    /** The mean number of a vertex's neighbours for each colour, at which few colourings are left. */
    private static final double NEIGHBOURS_PER_COLOUR = 1.6;

    private Graphs() {}

    /** Gives each vertex a colour, and joins only vertices that differ in it. */
    static Puzzle planted(Shape shape, Random random) {
        int[] colours = random.ints(shape.height(), 0, shape.digits()).toArray();
        double chance = Math.min(0.7, NEIGHBOURS_PER_COLOUR * shape.digits() / shape.height());
        List<Graph.Edge> edges = new ArrayList<>();
        for (int from = 0; from < colours.length; from++) {
            for (int to = from + 1; to < colours.length; to++) {
                if (colours[from] != colours[to] && random.nextDouble() < chance) {
                    edges.add(new Graph.Edge(from + 1, to + 1));
                }
            }
        }
        return new Graph(shape.height(), edges).toPuzzle(shape.digits());
    }
}
