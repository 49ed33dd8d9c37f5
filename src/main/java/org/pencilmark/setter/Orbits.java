package org.pencilmark.setter;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Symmetry;

/** The groups of cells that a symmetry maps onto each other, and that are therefore given or open together. */
final class Orbits {
    private Orbits() {}

    static List<int[]> of(Symmetry symmetry, Shape shape) {
        List<int[]> orbits = new ArrayList<>();
        boolean[] seen = new boolean[shape.cellCount()];
        for (int first = 0; first < seen.length; first++) {
            if (!seen[first]) {
                int[] orbit = orbit(symmetry, shape, first).toArray();
                IntStream.of(orbit).forEach(cell -> seen[cell] = true);
                orbits.add(orbit);
            }
        }
        return orbits;
    }

    /** The cell and its images. */
    static IntStream orbit(Symmetry symmetry, Shape shape, int first) {
        int side = shape.side();
        IntStream.Builder orbit = IntStream.builder();
        int cell = first;
        do {
            orbit.add(cell);
            cell = image(symmetry, cell / side, cell % side, side);
        } while (cell != first);
        return orbit.build();
    }

    private static int image(Symmetry symmetry, int row, int column, int side) {
        int last = side - 1;
        return switch (symmetry) {
            case NONE -> row * side + column;
            case ROTATE_180 -> (last - row) * side + last - column;
            case ROTATE_90 -> column * side + last - row;
            case MIRROR -> row * side + last - column;
            case FLIP -> (last - row) * side + column;
            case DIAGONAL -> column * side + row;
        };
    }
}
