package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Puzzle;

/** Random changes to a position. All but {@link #withMistakes} keep a known solution, given row by row, in it. */
record RandomEdits(List<Integer> solution, Random random) {
    /** With some false candidates erased, and some true digits entered: rare patterns are common in such positions. */
    Puzzle withFewerCandidates(Puzzle position) {
        EditablePosition edited = new EditablePosition(position);
        double erase = 0.6 * random.nextDouble();
        double enter = random.nextInt(3) == 0 ? 0.8 * Math.pow(random.nextDouble(), 2) : 0;
        for (int cell = 0; cell < position.shape().cellCount(); cell++) {
            if (edited.isOpen(cell) && random.nextDouble() < enter) {
                edited.fill(cell, solution.get(cell), true);
            }
            for (int digit = 1; digit <= position.shape().digits(); digit++) {
                if (edited.has(cell, digit) && digit != solution.get(cell) && random.nextDouble() < erase) {
                    edited.mark(cell, digit, false);
                }
            }
        }
        return edited.toPuzzle();
    }

    /** With a few cells changed: what turns a pattern into a near miss. */
    Puzzle withFewChanges(Puzzle position) {
        EditablePosition edited = new EditablePosition(position);
        for (int changes = 1 + random.nextInt(2 * position.shape().side()); changes > 0; changes--) {
            int cell = random.nextInt(position.shape().cellCount());
            int digit = 1 + random.nextInt(position.shape().digits());
            if (!edited.isOpen(cell) && random.nextInt(4) == 0) {
                edited.empty(cell);
            } else if (!edited.isOpen(cell)) {
                edited.fill(cell, solution.get(cell), random.nextBoolean());
            } else if (random.nextInt(position.shape().digits()) == 0) {
                edited.fill(cell, solution.get(cell), true);
            } else {
                edited.mark(cell, digit, digit == solution.get(cell) || random.nextInt(4) > 0);
            }
        }
        return edited.toPuzzle();
    }

    /** With some digits entered and candidates erased whether they are true or not. */
    Puzzle withMistakes(Puzzle position) {
        EditablePosition edited = new EditablePosition(withFewerCandidates(position));
        for (int changes = random.nextInt(position.shape().side()); changes > 0; changes--) {
            int cell = random.nextInt(position.shape().cellCount());
            if (edited.isOpen(cell) && random.nextInt(4) == 0) {
                edited.fill(cell, 1 + random.nextInt(position.shape().digits()), true);
            } else if (edited.isOpen(cell)) {
                edited.mark(cell, solution.get(cell), false);
            }
        }
        return edited.toPuzzle();
    }

    /** Without one or two of its givens, so that it most likely has several solutions. */
    static Puzzle withFewerGivens(Puzzle puzzle, Random random) {
        EditablePosition edited = new EditablePosition(puzzle);
        List<Integer> cells = new ArrayList<>(
                IntStream.range(0, puzzle.shape().cellCount()).boxed().toList());
        Collections.shuffle(cells, random);
        cells.stream()
                .filter(cell -> !edited.isOpen(cell))
                .limit(1 + random.nextInt(2))
                .forEach(cell -> edited.empty(cell));
        return edited.toPuzzle();
    }
}
