package org.pencilmark.facts;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.kie.api.definition.type.ClassReactive;

/** A fact: one corner of a {@link Square}. Its cells are the square's sides and the dot's edges. */
@ClassReactive
public final class Corner extends Part {
    private final Square square;
    private final Dot dot;

    // Not kept as sets, which have a bit for each edge of the grid: the corners of a large one would hold 150 MB.
    private final int[] near;
    private final int[] far;
    private final int[] outer;

    Corner(Square square, Dot dot) {
        super(
                square.grid,
                IntStream.concat(Arrays.stream(square.members), Arrays.stream(dot.members))
                        .distinct()
                        .toArray());
        this.square = square;
        this.dot = dot;
        far = without(square.members, dot.members);
        near = without(square.members, far);
        outer = without(dot.members, near);
    }

    private static int[] without(int[] edges, int[] others) {
        return Arrays.stream(edges)
                .filter(edge -> Arrays.stream(others).noneMatch(other -> other == edge))
                .toArray();
    }

    public Square square() {
        return square;
    }

    public Dot dot() {
        return dot;
    }

    /** The square's clue. */
    public int value() {
        return square.value();
    }

    /** The two sides of the square that meet at the dot. */
    public Cells near() {
        return grid.cellsAt(near);
    }

    /** Its other two sides. */
    public Cells far() {
        return grid.cellsAt(far);
    }

    /** The dot's other edges: two, or fewer at the border. */
    public Cells outer() {
        return grid.cellsAt(outer);
    }

    @Override
    String label() {
        return dot.label();
    }

    /** Such as "the corner h2v4 of the 3 in r2c4". */
    @Override
    public String toString() {
        return "the corner " + dot.label() + " of " + square;
    }
}
