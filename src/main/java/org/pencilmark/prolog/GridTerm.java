package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.pencilmark.fd.Domain;
import org.pencilmark.prolog.clp.Domains;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** A Sudoku as Prolog holds it: {@code sudoku(BoxHeight, BoxWidth, Rows)}, or just the rows, of integers and variables. */
record GridTerm(Shape shape, List<Term> cells) {
    static GridTerm read(Term term) {
        boolean shaped = term instanceof Compound compound && compound.is("sudoku", 3);
        List<List<Term>> rows = Terms.map(shaped ? Terms.compound(term).arg(2) : term, Terms::items);
        Optional<Shape> shape = Shape.ofSide(rows.size());
        if (shaped) {
            int height = Terms.size(Terms.compound(term).arg(0));
            int width = Terms.size(Terms.compound(term).arg(1));
            shape = shape.filter(usual -> height >= 2 && width >= 2 && (long) height * width == usual.side())
                    .map(usual -> new Shape(height, width));
        }
        return new GridTerm(
                shape.filter(found -> rows.stream().allMatch(row -> row.size() == found.side()))
                        .orElseThrow(() -> Errors.domain("sudoku_grid", term)),
                rows.stream().flatMap(List::stream).toList());
    }

    /** Integers are givens, and domains are pencil marks. */
    Puzzle toPuzzle() {
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        for (int cell = 0; cell < cells.size(); cell++) {
            Term term = cells.get(cell).getTerm();
            Domain domain = Domains.of(term);
            if (term instanceof Int digit && (digit.longValue() < 1 || digit.longValue() > shape.side())) {
                throw Errors.domain("digit_or_variable", term);
            }
            for (int digit = 1; digit <= shape.side(); digit++) {
                if (!domain.contains(digit)) {
                    puzzle.erase(cell / shape.side() + 1, cell % shape.side() + 1, digit);
                } else if (term instanceof Int) {
                    puzzle.give(cell / shape.side() + 1, cell % shape.side() + 1, digit);
                }
            }
        }
        return puzzle.build();
    }

    /** Leaves each cell only what the position allows it. */
    void narrow(Bindings bindings, Puzzle position) {
        int side = shape.digits();
        for (int cell = 0; cell < cells.size(); cell++) {
            int row = shape.rowOf(cell);
            int column = shape.columnOf(cell);
            bindings.finite(cells.get(cell))
                    .restrict(Domain.of(LongStream.rangeClosed(1, side)
                            .filter(digit -> position.allows(row, column, (int) digit))
                            .toArray()));
        }
    }
}
