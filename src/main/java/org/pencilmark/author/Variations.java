package org.pencilmark.author;

import java.util.List;
import java.util.Random;
import org.pencilmark.puzzle.Puzzle;

/** Random changes to a position. All but {@link #spoiled} keep a known solution, given row by row, in it. */
record Variations(List<Integer> solution, Random random) {
    /** With some false candidates erased, and some true digits entered: rare patterns are common in such positions. */
    Puzzle thinned(Puzzle position) {
        Sketch sketch = new Sketch(position);
        double erase = 0.6 * random.nextDouble();
        double enter = random.nextInt(3) == 0 ? 0.8 * Math.pow(random.nextDouble(), 2) : 0;
        for (int cell = 0; cell < sketch.cellCount(); cell++) {
            if (sketch.isOpen(cell) && random.nextDouble() < enter) {
                sketch.fill(cell, solution.get(cell), true);
            }
            for (int digit = 1; digit <= sketch.shape().digits(); digit++) {
                if (sketch.has(cell, digit) && digit != solution.get(cell) && random.nextDouble() < erase) {
                    sketch.mark(cell, digit, false);
                }
            }
        }
        return sketch.toPuzzle();
    }

    /** With a few cells changed: what turns a pattern into a near miss. */
    Puzzle nudged(Puzzle position) {
        Sketch sketch = new Sketch(position);
        for (int changes = 1 + random.nextInt(2 * sketch.shape().side()); changes > 0; changes--) {
            int cell = random.nextInt(sketch.cellCount());
            int digit = 1 + random.nextInt(sketch.shape().digits());
            if (!sketch.isOpen(cell) && random.nextInt(4) == 0) {
                sketch.empty(cell);
            } else if (!sketch.isOpen(cell)) {
                sketch.fill(cell, solution.get(cell), random.nextBoolean());
            } else if (random.nextInt(sketch.shape().digits()) == 0) {
                sketch.fill(cell, solution.get(cell), true);
            } else {
                sketch.mark(cell, digit, digit == solution.get(cell) || random.nextInt(4) > 0);
            }
        }
        return sketch.toPuzzle();
    }

    /** With some digits entered and candidates erased whether they are true or not. */
    Puzzle spoiled(Puzzle position) {
        Sketch sketch = new Sketch(thinned(position));
        for (int changes = random.nextInt(sketch.shape().side()); changes > 0; changes--) {
            int cell = random.nextInt(sketch.cellCount());
            if (sketch.isOpen(cell) && random.nextInt(4) == 0) {
                sketch.fill(cell, 1 + random.nextInt(sketch.shape().digits()), true);
            } else if (sketch.isOpen(cell)) {
                sketch.mark(cell, solution.get(cell), false);
            }
        }
        return sketch.toPuzzle();
    }

    /** Without one or two of its givens, so that it most likely has several solutions. */
    static Puzzle loosened(Puzzle puzzle, Random random) {
        Sketch sketch = new Sketch(puzzle);
        Sketch.inRandomOrder(sketch.cellCount(), random).stream()
                .filter(cell -> !sketch.isOpen(cell))
                .limit(1 + random.nextInt(2))
                .forEach(cell -> sketch.empty(cell));
        return sketch.toPuzzle();
    }
}
