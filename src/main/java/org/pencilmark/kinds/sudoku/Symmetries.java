package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** The symmetries of the plain grid: lines within bands, bands, digits, and the diagonal. */
final class Symmetries {
    private Symmetries() {}

    /** The same position under a random one. */
    static Puzzle shuffled(Puzzle position, Random random) {
        Shape shape = position.shape();
        int side = shape.side();
        int[] rows = order(side, shape.boxHeight(), random);
        int[] columns = order(side, shape.boxWidth(), random);
        int[] names = order(side, side, random);
        boolean turned = shape.boxHeight() == shape.boxWidth() && random.nextBoolean();
        Puzzle.Builder moved = Puzzle.builder(shape);
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            int row = turned ? columns[cell % side] : rows[cell / side];
            int column = turned ? rows[cell / side] : columns[cell % side];
            int digit = position.digit(shape.rowOf(cell), shape.columnOf(cell));
            if (position.isEntered(shape.rowOf(cell), shape.columnOf(cell))) {
                moved.enter(row, column, names[digit - 1]);
            } else if (digit != 0) {
                moved.give(row, column, names[digit - 1]);
            }
            for (int mark = 1; digit == 0 && mark <= side; mark++) {
                if (!position.allows(shape.candidate(cell, mark))) {
                    moved.erase(row, column, names[mark - 1]);
                }
            }
        }
        return moved.build();
    }

    /** 1 to the side in a random order that keeps each band of this many together. */
    private static int[] order(int side, int band, Random random) {
        return shuffledRange(side / band, random).stream()
                .flatMap(first -> shuffledRange(band, random).stream().map(line -> first * band + line + 1))
                .mapToInt(line -> line)
                .toArray();
    }

    private static List<Integer> shuffledRange(int count, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
