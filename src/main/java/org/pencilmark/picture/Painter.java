package org.pencilmark.picture;

import java.util.Optional;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;

/** How one kind of puzzle looks, and where its cells, candidates and houses are. Cells are numbered as in its shape. */
abstract class Painter {
    final Puzzle puzzle;
    final Layout layout;

    /** A house as a path to fill and a path to stroke. */
    record Region(String area, String outline) {
        static Region of(Box box) {
            return new Region(box.path(), box.path());
        }
    }

    Painter(Layout layout, Puzzle puzzle) {
        this.layout = layout;
        this.puzzle = puzzle;
    }

    static Painter of(Layout layout, Puzzle puzzle) {
        return switch (puzzle.shape().kind()) {
            case SUDOKU -> new SudokuPainter(layout, puzzle);
            case NONOGRAM -> new NonogramPainter(layout, puzzle);
            case SLITHERLINK -> new SlitherlinkPainter(layout, puzzle);
            case QUEENS -> new QueensPainter(layout, puzzle);
            case COLOURING -> new GraphPainter(layout, puzzle);
        };
    }

    /** Such as "9×9 Sudoku". */
    String name() {
        return puzzle.shape().toString().replaceFirst("(?<=\\d)x", "×") + " "
                + puzzle.shape().kind().noun();
    }

    /** All that is drawn, with or without the numbers of the rows and columns. */
    abstract Box frame(boolean rulers);

    /** The grid and its clues. */
    abstract void backdrop(Markup svg, boolean rulers);

    abstract Box box(int cell);

    /** Where a candidate of an open cell is. */
    abstract Spot spot(Candidate candidate);

    /** Draws a cell's digit. */
    abstract void filled(Markup svg, Candidate candidate, String style);

    /** The house that a step names, drawn so far inside its cells; empty if it has no place in the picture. */
    Optional<Region> region(String house, double inset) {
        return Optional.empty();
    }

    /** Where the digit of a filled cell is. */
    Spot filledSpot(Candidate candidate) {
        Spot middle = box(cellOf(candidate)).middle();
        return middle.grownBy(-middle.radius() / 4);
    }

    /** What a candidate is called at its spot; nothing if the place says it all. */
    String symbol(Candidate candidate) {
        return Integer.toString(candidate.digit());
    }

    /** Draws a pencil mark. */
    void mark(Markup svg, Candidate candidate) {
        Spot spot = spot(candidate);
        svg.label(
                "mark",
                spot.x(),
                spot.y(),
                fontSize(spot, symbol(candidate)),
                symbol(candidate),
                "data-digit",
                candidate.digit());
    }

    /** Draws what a step places. */
    void placed(Markup svg, Candidate candidate) {
        if (candidate.kind().isBinary()) {
            filled(svg, candidate, "new");
            svg.open("g", "class", "placed")
                    .path("ring", spot(candidate).grownBy(1).circle())
                    .close("g");
        } else {
            Badge.PLACED.draw(svg, spot(candidate).grownBy(spot(candidate).radius() / 5), symbol(candidate));
        }
    }

    /** Draws whatever goes under the badge of an open candidate that a step supposes. */
    void supposed(Markup svg, Candidate candidate) {}

    /** The path of what a pointer can hit in a cell. */
    String target(int cell) {
        return box(cell).path();
    }

    final int cellOf(Candidate candidate) {
        return puzzle.shape().indexOf(candidate.row(), candidate.column());
    }

    final Candidate candidate(int cell, int digit) {
        return puzzle.shape().candidate(cell, digit);
    }

    static double fontSize(Spot spot, String text) {
        return spot.radius() * (text.length() > 1 ? 1.35 : 1.65);
    }
}
