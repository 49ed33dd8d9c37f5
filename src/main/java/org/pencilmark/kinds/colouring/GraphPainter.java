package org.pencilmark.kinds.colouring;

import org.pencilmark.picture.Box;
import org.pencilmark.picture.Markup;
import org.pencilmark.picture.Overlay;
import org.pencilmark.picture.Painter;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Puzzle;

/** A graph, with its vertices round a circle. A colour is a number as well as a tint. */
final class GraphPainter extends Painter {
    private static final double VERTEX = 26;
    private static final double NAME = 30;
    private static final double SMALLEST_RING = 200;

    private final int vertices;
    private final double ring;

    GraphPainter(Puzzle puzzle) {
        super(puzzle);
        vertices = puzzle.shape().height();
        ring = Math.max(SMALLEST_RING, vertices * (2 * VERTEX + 8) / (2 * Math.PI));
    }

    @Override
    public Box frame(boolean rulers) {
        return new Box(0, 0, 0, 0).inset(-ring - VERTEX - NAME);
    }

    @Override
    public void drawGrid(Markup svg, boolean rulers) {
        StringBuilder edges = new StringBuilder();
        for (Graph.Edge edge : Graph.of(puzzle).edges()) {
            Spot from = vertex(edge.from() - 1, ring);
            Spot to = vertex(edge.to() - 1, ring);
            edges.append(Markup.words("M", from.x(), from.y(), "L", to.x(), to.y()));
        }
        svg.path("diagonal", edges);
        for (int cell = 0; cell < vertices; cell++) {
            Spot name = vertex(cell, ring + VERTEX + NAME / 2);
            svg.path("paper medium", target(cell))
                    .label("ruler", name.x(), name.y(), 12, candidate(cell, 1).cell());
        }
    }

    @Override
    public Box box(int cell) {
        Spot middle = vertex(cell, ring);
        return new Box(middle.x(), middle.y(), 0, 0).inset(-VERTEX);
    }

    @Override
    public String target(int cell) {
        return vertex(cell, ring).circle();
    }

    @Override
    public Spot spot(Candidate candidate) {
        return box(cellOf(candidate))
                .inset(7)
                .slot(candidate.digit() - 1, puzzle.shape().digits());
    }

    @Override
    public void filled(Markup svg, Candidate candidate, String style) {
        Spot middle = vertex(cellOf(candidate), ring);
        svg.open("g", "class", "vertex tone" + (candidate.digit() - 1) % Overlay.TONES)
                .path("area", middle.circle())
                .label("digit " + style, middle.x(), middle.y(), 24, candidate.digit())
                .close("g");
    }

    private Spot vertex(int cell, double distance) {
        double angle = 2 * Math.PI * cell / vertices;
        return new Spot(distance * Math.sin(angle), -distance * Math.cos(angle), VERTEX);
    }
}
