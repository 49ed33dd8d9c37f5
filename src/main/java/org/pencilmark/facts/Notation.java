package org.pencilmark.facts;

import java.util.List;
import java.util.stream.Collectors;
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
        return cells.grid.side() <= 9 && (rows.length() == 1 || columns.length() == 1)
                ? "r" + rows + "c" + columns
                : all.stream().map(Cell::toString).collect(Collectors.joining(","));
    }

    /** That one of the candidates is true. */
    static String holds(Candidates node) {
        return Words.or(node.byDigit().stream()
                .map(part -> Words.or(part.cells().each()) + " is " + part.digits())
                .toList());
    }

    /** That none is. */
    static String fails(Candidates node) {
        return Words.and(node.byDigit().stream()
                .map(part -> part.cells() + (part.size() == 1 ? " is not " : " are not ") + part.digits())
                .toList());
    }

    /** "then A, then B". */
    static String inTurn(List<Candidates> truths) {
        return truths.stream().map(node -> ", then " + holds(node)).collect(Collectors.joining());
    }
}
