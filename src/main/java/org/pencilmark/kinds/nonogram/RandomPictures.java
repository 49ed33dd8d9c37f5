package org.pencilmark.kinds.nonogram;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.setter.Setter;

/** Nonograms: draws a picture of random blots, and fills further cells wherever its clues leave a doubt. */
record RandomPictures(Setter setter, Shape shape, Random random) {
    /** One cell is filled for so many that are in doubt. */
    private static final int DOUBTS_PER_CELL = 30;

    RandomPictures(Setter setter) {
        this(setter, setter.shape(), setter.random());
    }

    Optional<Puzzle> unique() {
        boolean[][] picture = picture(0.45 + 0.15 * random.nextDouble());
        while (true) {
            Puzzle puzzle = Nonogram.ofPicture(picture).toPuzzle();
            Optional<int[]> open = setter.openCells(setter.modelOf(puzzle));
            int[] empty = Arrays.stream(open.orElse(new int[0]))
                    .filter(cell -> !picture[cell / shape.width()][cell % shape.width()])
                    .toArray();
            if (empty.length == 0) {
                return open.filter(cells -> cells.length == 0).map(none -> puzzle);
            }
            for (int i = 0; i <= empty.length / DOUBTS_PER_CELL; i++) {
                int cell = empty[random.nextInt(empty.length)];
                picture[cell / shape.width()][cell % shape.width()] = true;
            }
        }
    }

    Puzzle loose() {
        return Nonogram.ofPicture(picture(0.3)).toPuzzle();
    }

    private boolean[][] picture(double density) {
        double blotting = 0.7 * random.nextDouble();
        boolean[][] picture = new boolean[shape.height()][shape.width()];
        for (int row = 0; row < shape.height(); row++) {
            for (int column = 0; column < shape.width(); column++) {
                boolean copies = row > 0 && column > 0 && random.nextDouble() < blotting;
                picture[row][column] = copies
                        ? (random.nextBoolean() ? picture[row - 1][column] : picture[row][column - 1])
                        : random.nextDouble() < density;
            }
        }
        return picture;
    }
}
