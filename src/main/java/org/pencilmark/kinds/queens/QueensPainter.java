package org.pencilmark.kinds.queens;

import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.picture.Box;
import org.pencilmark.picture.Lattice;
import org.pencilmark.picture.Markup;
import org.pencilmark.picture.Painter;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A chessboard. Each row is a cell, and a dot marks each square that its queen could still take. */
final class QueensPainter extends Painter {
    private static final double SQUARE = 56;
    private static final String CROWN = "m-15 15h30v-4h-30zm1 -7h28l5 -20l-12 10l-7 -16l-7 16l-12 -10z";

    private final Lattice lattice;

    QueensPainter(Puzzle puzzle) {
        super(puzzle);
        lattice = new Lattice(puzzle.shape().side(), puzzle.shape().side(), SQUARE);
    }

    @Override
    public String name() {
        return Words.count(lattice.rows(), "queen");
    }

    @Override
    public Box frame(boolean rulers) {
        return lattice.frame(rulers);
    }

    @Override
    public void drawGrid(Markup svg, boolean rulers) {
        int side = lattice.rows();
        List<Integer> dark = IntStream.range(0, side * side)
                .filter(square -> (square / side + square % side) % 2 == 1)
                .boxed()
                .toList();
        svg.path("paper", lattice.whole().path())
                .path("shade", lattice.area(dark))
                .path("thick", lattice.whole().path());
        if (rulers) {
            lattice.rulers(svg);
        }
    }

    @Override
    public Box box(int cell) {
        return new Box(0, cell * SQUARE, lattice.whole().width(), SQUARE);
    }

    @Override
    public Spot spot(Candidate candidate) {
        return new Spot((candidate.digit() - 0.5) * SQUARE, (candidate.row() - 0.5) * SQUARE, 12);
    }

    @Override
    public Spot filledSpot(Candidate candidate) {
        return spot(candidate).grownBy(-5);
    }

    @Override
    public String symbol(Candidate candidate) {
        return "";
    }

    @Override
    public void mark(Markup svg, Candidate candidate) {
        svg.shape(
                "path", "class", "mark", "d", spot(candidate).grownBy(-8.5).circle(), "data-digit", candidate.digit());
    }

    @Override
    public void filled(Markup svg, Candidate candidate, String style) {
        svg.path(
                "queen " + style,
                Markup.words("M", spot(candidate).x(), spot(candidate).y(), CROWN));
    }

    @Override
    public void placed(Markup svg, Candidate candidate) {
        ringed(svg, candidate, 13);
    }
}
