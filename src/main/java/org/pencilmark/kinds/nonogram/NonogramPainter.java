package org.pencilmark.kinds.nonogram;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.pencilmark.picture.Box;
import org.pencilmark.picture.Lattice;
import org.pencilmark.picture.Markup;
import org.pencilmark.picture.Painter;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;

/** A nonogram, with its clues to the left and above, and the numbers of its lines to the right and below. */
final class NonogramPainter extends Painter {
    private static final double CELL = 32;
    private static final double CLUE = 22;
    private static final double MARGIN = 6;
    private static final int BLOCK = 5;
    private static final Pattern LINE = Pattern.compile("(row|column) (\\d{1,3})");

    private final Nonogram clues;
    private final Lattice lattice;
    private final double left;
    private final double top;

    NonogramPainter(Puzzle puzzle) {
        super(puzzle);
        clues = Nonogram.of(puzzle);
        lattice = new Lattice(puzzle.shape().height(), puzzle.shape().width(), CELL);
        left = room(clues.rows());
        top = room(clues.columns());
    }

    private static double room(List<List<Integer>> lines) {
        return MARGIN
                + CLUE * Math.max(1, lines.stream().mapToInt(List::size).max().orElse(1));
    }

    @Override
    public Box frame(boolean rulers) {
        double after = rulers ? Lattice.RULER : MARGIN;
        return new Box(
                -left - 2,
                -top - 2,
                left + 2 + lattice.whole().width() + after,
                top + 2 + lattice.whole().height() + after);
    }

    @Override
    public void drawGrid(Markup svg, boolean rulers) {
        Box whole = lattice.whole();
        for (int row = 0; row < lattice.rows(); row++) {
            svg.path("shade", row % 2 == 0 ? new Box(-left, row * CELL, left, CELL).path() : "");
            double down = (row + 0.5) * CELL;
            runs(clues.rows().get(row), (back, run) -> svg.label("clue", back, down, 16, run));
        }
        for (int column = 0; column < lattice.columns(); column++) {
            svg.path("shade", column % 2 == 0 ? new Box(column * CELL, -top, CELL, top).path() : "");
            double across = (column + 0.5) * CELL;
            runs(clues.columns().get(column), (back, run) -> svg.label("clue", across, back, 16, run));
        }
        svg.path("paper", whole.path())
                .path("thin", lattice.lines(1))
                .path("medium", lattice.lines(BLOCK))
                .path("thick", whole.path());
        if (rulers) {
            lattice.rulers(svg, whole.width() + Lattice.RULER / 2 + 1, whole.height() + Lattice.RULER / 2 + 1);
        }
    }

    /** Gives each run with its place before the grid. A line without any has a 0. */
    private static void runs(List<Integer> runs, BiConsumer<Double, Integer> draw) {
        List<Integer> shown = runs.isEmpty() ? List.of(0) : runs;
        for (int i = 0; i < shown.size(); i++) {
            draw.accept((i - shown.size() + 0.5) * CLUE - MARGIN / 2, shown.get(i));
        }
    }

    @Override
    public Box box(int cell) {
        return lattice.box(cell);
    }

    @Override
    public Spot spot(Candidate candidate) {
        return box(cellOf(candidate)).inset(7).middle();
    }

    @Override
    public Spot filledSpot(Candidate candidate) {
        return spot(candidate).grownBy(-2);
    }

    @Override
    public String symbol(Candidate candidate) {
        return candidate.digit() == Kind.MARKED ? "▪" : "×";
    }

    @Override
    public void filled(Markup svg, Candidate candidate, String style) {
        Box cell = box(cellOf(candidate));
        if (candidate.digit() == Kind.MARKED) {
            svg.path("block " + style, cell.inset(1.5).path());
        } else {
            svg.path("cross " + style, cell.inset(11).middle().cross());
        }
    }

    @Override
    public Optional<Region> region(String house, double inset) {
        return LINE.matcher(house).results().findFirst().map(line -> {
            double start = (Integer.parseInt(line.group(2)) - 1) * CELL;
            return Region.of(
                    line.group(1).equals("row")
                            ? new Box(-left, start, left + lattice.whole().width(), CELL)
                            : new Box(start, -top, CELL, top + lattice.whole().height()));
        });
    }
}
