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
        int side = shape.side();
        List<int[]> orbits = new ArrayList<>();
        boolean[] seen = new boolean[shape.cellCount()];
        for (int first = 0; first < seen.length; first++) {
            IntStream.Builder orbit = IntStream.builder();
            if (!seen[first]) {
                for (int cell = first; !seen[cell]; cell = image(symmetry, cell / side, cell % side, side)) {
                    seen[cell] = true;
                    orbit.add(cell);
                }
                orbits.add(orbit.build().toArray());
            }
        }
        return orbits;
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
