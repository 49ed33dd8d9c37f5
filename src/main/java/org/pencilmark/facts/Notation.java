package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;

/** How chains write a set of candidates: in Eureka notation, and in words. */
final class Notation {
    private Notation() {}

    /** {@code (7)r1c23}. */
    static String eureka(Candidates node) {
        return node.byDigit().stream()
                .map(part -> "(" + part.digits() + ")" + cells(part.cells()))
                .collect(Collectors.joining(","));
    }

    /** {@code r1c23} or {@code r12c3} where that is clear, and otherwise a list. */
    static String cells(Cells cells) {
        List<Cell> all = cells.each();
        String rows = all.stream().map(cell -> "" + cell.row()).distinct().collect(Collectors.joining());
        String columns = all.stream().map(cell -> "" + cell.column()).distinct().collect(Collectors.joining());
        return cells.grid.layout.shape().kind() == Kind.SUDOKU
                        && cells.grid.side() <= 9
                        && (rows.length() == 1 || columns.length() == 1)
                ? "r" + rows + "c" + columns
                : all.stream().map(Cell::toString).collect(Collectors.joining(","));
    }

    /** That one of the candidates is true. */
    static String holds(Candidates node) {
        return Words.or(node.byDigit().stream()
                .map(part -> Words.or(part.cells().each()) + " is " + phrase(part))
                .toList());
    }

    /** That none is. */
    static String fails(Candidates node) {
        return Words.and(node.byDigit().stream()
                .map(part -> part.cells() + (part.size() == 1 ? " is not " : " are not ") + phrase(part))
                .toList());
    }

    /** A clause for each placement; or in a binary kind one for each digit, such as "r1c2 to r1c5 are filled". */
    static List<String> settled(List<Candidate> placed) {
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

    private static String phrase(Candidates ofOneDigit) {
        return ofOneDigit.grid.layout.shape().kind().phrase(ofOneDigit.digits().first());
    }

    /** "then A, then B". */
    static String inTurn(List<Candidates> truths) {
        return truths.stream().map(node -> ", then " + holds(node)).collect(Collectors.joining());
    }
}
