package org.pencilmark.kinds.colouring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Formats;
import org.pencilmark.format.JsonField;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.picture.Painter;
import org.pencilmark.prolog.ModelCall;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Value;
import org.pencilmark.setter.Setter;

/** Each vertex of a graph is a cell, and its digit is its colour. */
public final class ColouringKind implements PuzzleKind {
    private static final int USUAL_COLOURS = 4;
    /** The mean number of a vertex's neighbours for each colour, at which few colourings are left. */
    private static final double NEIGHBOURS_PER_COLOUR = 1.6;

    private static final Traits TRAITS =
            new Traits(Kind.COLOURING, "graph", Arrangement.LIST, 5000, List.of(), Map.of(Graph.EDGE, 2));

    @Override
    public Traits traits() {
        return TRAITS;
    }

    @Override
    public void checkSize(int width, int height) {
        checkSides(width, height, "vertices and colours");
    }

    @Override
    public int usualWidth(int height) {
        return USUAL_COLOURS;
    }

    @Override
    public String size(Shape shape) {
        return shape.height() + "-vertex";
    }

    @Override
    public String cell(int row, int column) {
        return "v" + row;
    }

    @Override
    public Phrase phrase(int digit) {
        return Message.of("colour {}", digit);
    }

    @Override
    public boolean hasNamelessDigits() {
        return true;
    }

    @Override
    public Optional<ModelCall> modelCall(Puzzle puzzle, List<Constraint> constraints, boolean plain) {
        Graph graph = Graph.of(puzzle);
        List<Value> edges = graph.edges().stream()
                .map(edge -> ModelCall.term("-", ModelCall.number(edge.from()), ModelCall.number(edge.to())))
                .toList();
        Value term = ModelCall.term(
                "colouring",
                ModelCall.number(graph.vertices()),
                new Value.Items(edges),
                ModelCall.number(puzzle.shape().digits()));
        return Optional.of(new ModelCall(term, false, plain ? List.of() : constraints));
    }

    @Override
    public void addFormats(Formats formats) {
        formats.addFile(new Dimacs());
        formats.addSigned(new GraphText());
    }

    @Override
    public String advice() {
        return "give a DIMACS .col file";
    }

    @Override
    public String write(Puzzle position, Format format, UnaryOperator<Puzzle> marker) {
        return format == Format.DIMACS ? Dimacs.write(position) : GraphText.write(position);
    }

    @Override
    public List<String> losses(Puzzle position, Format format) {
        List<String> losses = new ArrayList<>(PuzzleKind.super.losses(position, format));
        if (format == Format.DIMACS && Collections.max(position.givensOnly().digits()) > 0) {
            losses.add(0, "drops the given colours; text keeps them");
        }
        if (format == Format.DIMACS && !position.shape().seeksFewestDigits()) {
            losses.add("drops the number of colours; give --colours again when you read it");
        }
        return losses;
    }

    @Override
    public String draw(Puzzle position, boolean marks, CellStyle style) {
        return GraphText.draw(position, marks, style);
    }

    @Override
    public void candidateFields(Candidate candidate, BiConsumer<String, Object> field) {
        field.accept("vertex", candidate.row());
        field.accept("colour", candidate.digit());
    }

    @Override
    public Candidate readCandidate(JsonField fields) {
        return new Candidate(
                Kind.COLOURING,
                fields.get("vertex").integer(),
                1,
                fields.get("colour").integer());
    }

    @Override
    public Puzzle checked(Puzzle puzzle) {
        Graph.of(puzzle).toPuzzle(puzzle.shape().digits());
        return puzzle;
    }

    @Override
    public Painter painter(Layout layout, Puzzle puzzle) {
        return new GraphPainter(puzzle);
    }

    /** Gives each vertex a colour, and joins only vertices that differ in it. */
    @Override
    public Puzzle loose(Setter setter) {
        Shape shape = setter.shape();
        Random random = setter.random();
        int[] colours = random.ints(shape.height(), 0, shape.digits()).toArray();
        double chance = Math.min(0.7, NEIGHBOURS_PER_COLOUR * shape.digits() / shape.height());
        List<Graph.Edge> edges = new ArrayList<>();
        for (int from = 0; from < colours.length; from++) {
            for (int to = from + 1; to < colours.length; to++) {
                if (colours[from] != colours[to] && random.nextDouble() < chance) {
                    edges.add(new Graph.Edge(from + 1, to + 1));
                }
            }
        }
        return new Graph(shape.height(), edges).toPuzzle(shape.digits());
    }
}
