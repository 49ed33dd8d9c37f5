package org.pencilmark.picture;

import java.util.Optional;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;

/** How one kind of puzzle looks, and where its cells, candidates and houses are. Cells are numbered as in its shape. */
public abstract class Painter {
    protected final Puzzle puzzle;

    /** A house as a path to fill and a path to stroke. */
    public record Region(String area, String outline) {
        public static Region of(Box box) {
            return new Region(box.path(), box.path());
        }
    }

    protected Painter(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /** Such as "9×9 Sudoku". */
    public String name() {
        return puzzle.shape().toString().replaceFirst("(?<=\\d)x", "×") + " "
                + puzzle.shape().kind().noun();
    }

    /** How to read the names that steps have for its parts, if the rulers do not show that. */
    public Optional<String> notation() {
        return Optional.empty();
    }

    /** All that is drawn, with or without the numbers of the rows and columns. */
    public abstract Box frame(boolean rulers);

    /** The grid and its clues. */
    public abstract void drawGrid(Markup svg, boolean rulers);

    public abstract Box box(int cell);

    /** Where a candidate of an open cell is. */
    public abstract Spot spot(Candidate candidate);

    /** Draws a cell's digit. */
    public abstract void filled(Markup svg, Candidate candidate, String style);

    /** The house that a step names, drawn so far inside its cells; empty if it has no place in the picture. */
    public Optional<Region> region(String house, double inset) {
        return Optional.empty();
    }

    /** Where the digit of a filled cell is. */
    public Spot filledSpot(Candidate candidate) {
        Spot middle = box(cellOf(candidate)).middle();
        return middle.grownBy(-middle.radius() / 4);
    }

    /** What a candidate is called at its spot; nothing if the place says it all. */
    public String symbol(Candidate candidate) {
        return Integer.toString(candidate.digit());
    }

    /** Draws a pencil mark. */
    public void mark(Markup svg, Candidate candidate) {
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
    public void placed(Markup svg, Candidate candidate) {
        if (candidate.kind().isBinary()) {
            ringed(svg, candidate, 1);
        } else {
            Badge.PLACED.draw(svg, spot(candidate).grownBy(spot(candidate).radius() / 5), symbol(candidate));
        }
    }

    /** Draws a placed candidate as it will look, with a ring so far beyond its spot. */
    protected final void ringed(Markup svg, Candidate candidate, double gap) {
        filled(svg, candidate, "new");
        svg.open("g", "class", "placed")
                .path("ring", spot(candidate).grownBy(gap).circle())
                .close("g");
    }

    /** Draws whatever goes under the badge of an open candidate that a step supposes. */
    public void supposed(Markup svg, Candidate candidate) {}

    /** The path of what a pointer can hit in a cell. */
    public String target(int cell) {
        return box(cell).path();
    }

    public final int cellOf(Candidate candidate) {
        return puzzle.shape().indexOf(candidate.row(), candidate.column());
    }

    public final Candidate candidate(int cell, int digit) {
        return puzzle.shape().candidate(cell, digit);
    }

    static double fontSize(Spot spot, String text) {
        return spot.radius() * (text.length() > 1 ? 1.35 : 1.65);
    }
}
