package org.pencilmark.wording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Geometry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** How chains write a set of candidates: in Eureka notation, and in words. */
public final class Notation {
    private Notation() {}

    /** {@code (7)r1c23}. */
    public static String eureka(Shape shape, List<Candidate> node) {
        return byDigit(node)
                .map(part -> "(" + part.get(0).digit() + ")"
                        + Geometry.of(shape.kind()).cells(shape, part))
                .collect(Collectors.joining(","));
    }

    /** That one of the candidates is true. */
    public static String holds(List<Candidate> node) {
        return Words.or(byDigit(node)
                .map(part -> Words.or(names(part)) + " is " + phrase(part))
                .toList());
    }

    /** That none is. */
    public static String fails(List<Candidate> node) {
        return Words.and(byDigit(node)
                .map(part -> Words.and(names(part)) + (part.size() == 1 ? " is not " : " are not ") + phrase(part))
                .toList());
    }

    /** ", then A, then B": that each set, given by the numbers of its candidates, holds. */
    public static String inTurn(Numbering numbering, List<int[]> truths) {
        return truths.stream()
                .map(node -> ", then "
                        + holds(Arrays.stream(node)
                                .mapToObj(numbering::candidate)
                                .toList()))
                .collect(Collectors.joining());
    }

    /** A clause for each placement; or in a binary kind one for each digit, such as "r1c2 to r1c5 are filled". */
    public static List<String> settled(List<Candidate> placed) {
        List<String> clauses = new ArrayList<>(1);
        if (placed.isEmpty() || !placed.get(0).kind().isBinary()) {
            placed.forEach(one -> clauses.add(one.cell() + " is " + one.kind().phrase(one.digit())));
            return clauses;
        }
        for (int digit : new int[] {Kind.MARKED, Kind.CROSSED}) {
            List<Candidate> alike =
                    placed.stream().filter(one -> one.digit() == digit).toList();
            if (!alike.isEmpty()) {
                clauses.add(ranges(alike)
                        + (alike.size() == 1 ? " is " : " are ")
                        + alike.get(0).kind().phrase(digit));
            }
        }
        return clauses;
    }

    /** Three or more neighbours in a row or a column are named by their ends. */
    private static String ranges(List<Candidate> cells) {
        List<String> names = new ArrayList<>();
        for (int first = 0; first < cells.size(); ) {
            int last = first;
            while (last + 1 < cells.size() && isInLine(cells.get(first), cells.get(last + 1), last + 1 - first)) {
                last++;
            }
            boolean range = last - first >= 2;
            names.add(
                    cells.get(first).cell() + (range ? " to " + cells.get(last).cell() : ""));
            first = range ? last + 1 : first + 1;
        }
        return Words.and(names);
    }

    private static boolean isInLine(Candidate one, Candidate later, int distance) {
        int down = later.row() - one.row();
        int across = later.column() - one.column();
        return down * across == 0 && down + across == distance;
    }

    private static Stream<List<Candidate>> byDigit(List<Candidate> node) {
        if (node.size() == 1) {
            return Stream.of(node);
        }
        return node.stream()
                .collect(Collectors.groupingBy(Candidate::digit, TreeMap::new, Collectors.toList()))
                .values()
                .stream();
    }

    private static List<String> names(List<Candidate> candidates) {
        return candidates.stream().map(Candidate::cell).toList();
    }

    private static String phrase(List<Candidate> ofOneDigit) {
        return ofOneDigit.get(0).kind().phrase(ofOneDigit.get(0).digit());
    }
}
