package org.pencilmark.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;

/** Random positions of every kind, for the formats. They need have no solution. */
public final class RandomPuzzles {
    private static final List<Shape> SHAPES = Stream.of(
                    "2x2", "2x3", "3x2", "2x4", "3x3", "3x3", "3x3", "2x5", "3x4", "4x4", "1x5", "1x7", "6x6")
            .map(box -> new Shape(box.charAt(0) - '0', box.charAt(2) - '0'))
            .toList();

    private final Random random;

    public RandomPuzzles(long seed) {
        random = new Random(seed);
    }

    /** Most are sparse, and many have an empty first row and column. */
    public Puzzle next(Kind kind) {
        double density = List.of(0.0, 0.03, 0.1, 0.1, 0.25, 0.25, 0.5, 1.0).get(random.nextInt(8));
        return next(kind, density);
    }

    public Puzzle next(Kind kind, double density) {
        int width = 1 + random.nextInt(12);
        int height = 1 + random.nextInt(12);
        Puzzle blank = switch (kind) {
            case SUDOKU ->
                sudoku(SHAPES.get(random.nextInt(SHAPES.size() - (random.nextInt(8) == 0 ? 0 : 1))), density);
            case NONOGRAM -> nonogram(width, height, density);
            case SLITHERLINK ->
                new Slitherlink(
                                width,
                                height,
                                IntStream.range(0, width * height)
                                        .mapToObj(square ->
                                                random.nextDouble() < density ? random.nextInt(4) : Slitherlink.NO_CLUE)
                                        .toList())
                        .toPuzzle();
            case QUEENS -> Puzzle.builder(Shape.of(kind, width)).build();
            case COLOURING -> graph(height + 1, density);
        };
        return random.nextInt(4) == 0 ? played(blank) : blank;
    }

    private Puzzle sudoku(Shape shape, double density) {
        int side = shape.side();
        List<Integer> digits =
                new ArrayList<>(IntStream.rangeClosed(1, side).boxed().toList());
        Collections.shuffle(digits, random);
        int margin = random.nextInt(3);
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        for (int row = margin; row < side; row++) {
            for (int column = margin; column < side; column++) {
                if (random.nextDouble() < density) {
                    puzzle.give(
                            row + 1,
                            column + 1,
                            digits.get((row * shape.boxWidth() + row / shape.boxHeight() + column) % side));
                }
            }
        }
        clues(shape).forEach(puzzle::clue);
        return puzzle.build();
    }

    private List<Puzzle.ExtraClue> clues(Shape shape) {
        int side = shape.side();
        int sort = random.nextInt(10);
        if (shape.boxHeight() == 1 && sort < 5) {
            return IntStream.range(0, side)
                    .mapToObj(column -> new Puzzle.ExtraClue(
                            "region",
                            IntStream.range(0, side)
                                    .mapToObj(row -> row * side + column)
                                    .toList(),
                            column + 1))
                    .toList();
        }
        return switch (sort) {
            case 5 -> List.of(new Puzzle.ExtraClue(random.nextBoolean() ? "diagonal" : "anti-knight", List.of(), 0));
            case 6 -> List.of(new Puzzle.ExtraClue("thermo", List.of(side + 1, 1, 0), random.nextInt(3)));
            case 7 ->
                IntStream.range(0, (shape.cellCount() + 1) / 2)
                        .mapToObj(pair -> new Puzzle.ExtraClue(
                                "cage",
                                IntStream.range(2 * pair, Math.min(2 * pair + 2, shape.cellCount()))
                                        .boxed()
                                        .toList(),
                                3 + random.nextInt(side)))
                        .toList();
            default -> List.of();
        };
    }

    private Puzzle nonogram(int width, int height, double density) {
        boolean[][] picture = new boolean[height][width];
        for (boolean[] row : picture) {
            IntStream.range(0, width).forEach(column -> row[column] = random.nextDouble() < density);
        }
        return Nonogram.ofPicture(picture).toPuzzle();
    }

    private Puzzle graph(int vertices, double density) {
        Graph graph = new Graph(
                vertices,
                IntStream.range(0, vertices * vertices)
                        .filter(pair -> pair / vertices < pair % vertices && random.nextDouble() < density)
                        .mapToObj(pair -> new Graph.Edge(pair / vertices + 1, pair % vertices + 1))
                        .toList());
        return random.nextBoolean() ? graph.toPuzzle() : graph.toPuzzle(1 + random.nextInt(5));
    }

    private Puzzle played(Puzzle start) {
        Shape shape = start.shape();
        Puzzle.Builder position = start.toBuilder();
        for (int move = 0; move < 3 && !shape.seeksFewestDigits(); move++) {
            Candidate at = shape.candidate(random.nextInt(shape.cellCount()), 1 + random.nextInt(shape.digits()));
            if (start.digit(at.row(), at.column()) == 0) {
                position = move == 0
                        ? position.enter(at.row(), at.column(), at.digit())
                        : position.erase(at.row(), at.column(), at.digit());
            }
        }
        return position.build();
    }
}
