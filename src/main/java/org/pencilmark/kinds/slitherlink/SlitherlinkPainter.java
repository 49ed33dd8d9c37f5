package org.pencilmark.kinds.slitherlink;

import java.util.Optional;
import java.util.regex.Pattern;
import org.pencilmark.picture.Box;
import org.pencilmark.picture.Lattice;
import org.pencilmark.picture.Markup;
import org.pencilmark.picture.Painter;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Slitherlink;

/** A Slitherlink. Its cells are the edges between the dots. */
final class SlitherlinkPainter extends Painter {
    private static final double SQUARE = 52;
    private static final double MARGIN = 14;
    private static final Pattern PART = Pattern.compile("([rh])(\\d{1,3})[cv](\\d{1,3})");

    private final Slitherlink clues;
    private final Lattice lattice;

    SlitherlinkPainter(Puzzle puzzle) {
        super(puzzle);
        clues = Slitherlink.of(puzzle);
        lattice = new Lattice(clues.height(), clues.width(), SQUARE);
    }

    @Override
    public Optional<String> notation() {
        return Optional.of(
                "The square in row 2 and column 3 is r2c3. The edge above it is h2c3, the edge on its left r2v3,"
                        + " and its top left dot h2v3.");
    }

    @Override
    public Box frame(boolean rulers) {
        Box paper = lattice.whole().inset(-MARGIN);
        double before = rulers ? Lattice.RULER : 0;
        return new Box(paper.x() - before, paper.y() - before, paper.width() + before, paper.height() + before);
    }

    @Override
    public void drawGrid(Markup svg, boolean rulers) {
        svg.path("paper", lattice.whole().inset(-MARGIN).path())
                .path("faint", lattice.lines(1) + lattice.whole().path());
        StringBuilder dots = new StringBuilder();
        for (int row = 0; row <= clues.height(); row++) {
            for (int column = 0; column <= clues.width(); column++) {
                dots.append(Markup.words("M", column * SQUARE, row * SQUARE, "h0"));
                if (row > 0 && column > 0 && clues.clue(row, column) != Slitherlink.NO_CLUE) {
                    svg.label("clue", (column - 0.5) * SQUARE, (row - 0.5) * SQUARE, 24, clues.clue(row, column));
                }
            }
        }
        svg.path("dots", dots);
        if (rulers) {
            lattice.rulers(svg, -MARGIN - Lattice.RULER / 2, -MARGIN - Lattice.RULER / 2);
        }
    }

    @Override
    public Box box(int cell) {
        return new Box(
                (puzzle.shape().columnOf(cell) - 2) * SQUARE / 2,
                (puzzle.shape().rowOf(cell) - 2) * SQUARE / 2,
                SQUARE,
                SQUARE);
    }

    /** The points that are nearer to an edge than to any other make a diamond. */
    @Override
    public String target(int cell) {
        return box(cell).middle().polygon(4, 0);
    }

    @Override
    public Spot spot(Candidate candidate) {
        return box(cellOf(candidate)).inset(SQUARE / 2 - 7.5).middle();
    }

    @Override
    public Spot filledSpot(Candidate candidate) {
        return spot(candidate);
    }

    @Override
    public String symbol(Candidate candidate) {
        return candidate.digit() == Kind.CROSSED ? "×" : isLevel(candidate) ? "–" : "|";
    }

    @Override
    public void filled(Markup svg, Candidate candidate, String style) {
        Spot middle = spot(candidate);
        if (candidate.digit() == Kind.CROSSED) {
            svg.path("cross " + style, middle.grownBy(-3.5).cross());
        } else if (isLevel(candidate)) {
            svg.path("wire " + style, Markup.words("M", middle.x() - SQUARE / 2, middle.y(), "h", SQUARE));
        } else {
            svg.path("wire " + style, Markup.words("M", middle.x(), middle.y() - SQUARE / 2, "v", SQUARE));
        }
    }

    @Override
    public void supposed(Markup svg, Candidate candidate) {
        if (candidate.digit() == Kind.MARKED) {
            filled(svg, candidate, "supposed");
        }
    }

    /** A square is named like r2c3, and a dot like h2v3. */
    @Override
    public Optional<Region> region(String house, double inset) {
        return PART.matcher(house).results().findFirst().map(part -> {
            double x = (Integer.parseInt(part.group(3)) - 1) * SQUARE;
            double y = (Integer.parseInt(part.group(2)) - 1) * SQUARE;
            String ring = new Spot(x, y, 11).circle();
            return part.group(1).equals("r")
                    ? Region.of(new Box(x, y, SQUARE, SQUARE).inset(9))
                    : new Region(ring, ring);
        });
    }

    private static boolean isLevel(Candidate edge) {
        return edge.row() % 2 == 1;
    }
}
