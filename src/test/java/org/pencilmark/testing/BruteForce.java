package org.pencilmark.testing;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Slitherlink;

/** Every solution of a small puzzle of the other kinds, from their definitions, each as a result would give it. */
public final class BruteForce {
    private BruteForce() {}

    public static List<List<Integer>> nonogram(Nonogram clues) {
        int width = clues.columns().size();
        int height = clues.rows().size();
        return pictures(width * height)
                .filter(cells -> IntStream.range(0, height)
                                .allMatch(row -> runs(cells.subList(row * width, (row + 1) * width))
                                        .equals(clues.rows().get(row)))
                        && IntStream.range(0, width)
                                .allMatch(column -> runs(IntStream.range(0, height)
                                                .mapToObj(row -> cells.get(row * width + column))
                                                .toList())
                                        .equals(clues.columns().get(column))))
                .toList();
    }

    public static List<Integer> runs(List<Integer> cells) {
        return Stream.of(cells.stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining())
                        .split("0"))
                .map(String::length)
                .filter(length -> length > 0)
                .toList();
    }

    /** An area has one loop for its border if both it and the rest, with the outside, hang together. */
    public static List<List<Integer>> slitherlink(Slitherlink clues) {
        int across = clues.width() + 2;
        return pictures(clues.width() * clues.height())
                .filter(inside -> {
                    int[] padded = new int[across * (clues.height() + 2)];
                    for (int i = 0; i < inside.size(); i++) {
                        padded[(i / clues.width() + 1) * across + i % clues.width() + 1] = inside.get(i);
                    }
                    return IntStream.range(0, inside.size()).allMatch(i -> {
                                int at = (i / clues.width() + 1) * across + i % clues.width() + 1;
                                return clues.clues().get(i) < 0
                                        || clues.clues().get(i)
                                                == IntStream.of(-1, 1, -across, across)
                                                        .filter(step -> padded[at + step] != padded[at])
                                                        .count();
                            })
                            && areas(padded, across) == 2;
                })
                .toList();
    }

    public static List<List<Integer>> queens(int size) {
        return assignments(
                size,
                size,
                (earlier, column) -> IntStream.range(0, earlier.size())
                        .noneMatch(row -> earlier.get(row).equals(column)
                                || Math.abs(earlier.get(row) - column) == earlier.size() - row));
    }

    public static List<List<Integer>> colouring(Graph graph, int colours) {
        return assignments(
                graph.vertices(),
                colours,
                (earlier, colour) -> graph.edges().stream()
                        .noneMatch(edge -> edge.to() == earlier.size() + 1
                                && earlier.get(edge.from() - 1).equals(colour)));
    }

    private static List<List<Integer>> assignments(int length, int values, BiPredicate<List<Integer>, Integer> fits) {
        if (length == 0) {
            return List.of(List.of());
        }
        return assignments(length - 1, values, fits).stream()
                .flatMap(earlier -> IntStream.rangeClosed(1, values)
                        .filter(value -> fits.test(earlier, value))
                        .mapToObj(value -> Stream.concat(earlier.stream(), Stream.of(value))
                                .toList()))
                .toList();
    }

    private static Stream<List<Integer>> pictures(int cells) {
        return IntStream.range(0, 1 << cells)
                .mapToObj(bits ->
                        IntStream.range(0, cells).mapToObj(i -> bits >> i & 1).toList());
    }

    private static int areas(int[] squares, int across) {
        int found = 0;
        for (int at = 0; at < squares.length; at++) {
            found += squares[at] >= 0 ? 1 : 0;
            flood(squares, at, squares[at], across);
        }
        return found;
    }

    /** Running over the end of a row only joins the outside to itself. */
    private static void flood(int[] squares, int at, int side, int across) {
        if (side >= 0 && at >= 0 && at < squares.length && squares[at] == side) {
            squares[at] = -1;
            IntStream.of(-1, 1, -across, across).forEach(step -> flood(squares, at + step, side, across));
        }
    }
}
