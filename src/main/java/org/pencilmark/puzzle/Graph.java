package org.pencilmark.puzzle;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A graph to colour, whose vertices count from 1. In a {@link Puzzle}, each edge is a clue named "edge" on its ends. */
public record Graph(int vertices, List<Edge> edges) {
    /** The limit on the vertices and the edges together, times the colours. */
    public static final int LARGEST = 500_000;

    @Internal
    public static final String EDGE = "edge";

    /** Two different vertices, the lesser first. */
    public record Edge(int from, int to) {
        public Edge {
            if (from == to) {
                throw new PencilmarkException("an edge joins two vertices, not " + from + " to itself");
            }
            int lesser = Math.min(from, to);
            to = Math.max(from, to);
            from = lesser;
        }
    }

    /** An edge that is listed again counts once. */
    public Graph {
        Shape.of(Kind.COLOURING, 1, vertices);
        edges = List.copyOf(new LinkedHashSet<>(edges));
        for (Edge edge : edges) {
            if (edge.from < 1 || edge.to > vertices) {
                throw new PencilmarkException("the edge " + edge.from + "-" + edge.to
                        + " leaves the graph, whose vertices are 1 to " + vertices);
            }
        }
    }

    /** Returns a number of colours that a user gave, unless it is out of bounds. */
    @Internal
    public static int checkedColours(int colours) {
        int most = Kind.COLOURING.longestSide();
        if (colours < 1 || colours > most) {
            throw new PencilmarkException("a graph takes 1 to " + most + " colours, not " + colours);
        }
        return colours;
    }

    /** The graph of a puzzle of this kind. */
    public static Graph of(Puzzle puzzle) {
        return new Graph(
                puzzle.shapeOf(Kind.COLOURING).height(),
                puzzle.clues().stream()
                        .filter(clue -> clue.name().equals(EDGE))
                        .map(clue ->
                                new Edge(clue.cells().get(0) + 1, clue.cells().get(1) + 1))
                        .toList());
    }

    /** The puzzle of colouring it with so many colours. */
    public Puzzle toPuzzle(int colours) {
        return toPuzzle(Shape.of(Kind.COLOURING, colours, vertices));
    }

    /** The puzzle of colouring it with the fewest colours. Its shape has enough for the bare graph, but maybe not for givens. */
    public Puzzle toPuzzle() {
        return toPuzzle(Shape.of(Kind.COLOURING, enoughColours(), vertices).withFewestDigits());
    }

    private Puzzle toPuzzle(Shape shape) {
        if ((long) (vertices + edges.size()) * shape.digits() > LARGEST) {
            throw new PencilmarkException("the graph is too large: its " + vertices + " vertices and " + edges.size()
                    + " edges, times " + shape.digits() + " colours, pass the limit of " + LARGEST);
        }
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        edges.forEach(edge -> puzzle.clue(new Puzzle.ExtraClue(EDGE, List.of(edge.from - 1, edge.to - 1), 0)));
        return puzzle.build();
    }

    /** What it takes to give each vertex in turn, the busiest first, the least colour that is free. */
    private int enoughColours() {
        List<BitSet> neighbours =
                Stream.generate(BitSet::new).limit(vertices + 1L).toList();
        for (Edge edge : edges) {
            neighbours.get(edge.from).set(edge.to);
            neighbours.get(edge.to).set(edge.from);
        }
        int[] colours = new int[vertices + 1];
        for (int vertex : IntStream.rangeClosed(1, vertices)
                .boxed()
                .sorted(Comparator.comparingInt(own -> -neighbours.get(own).cardinality()))
                .toList()) {
            BitSet taken = new BitSet();
            neighbours.get(vertex).stream().forEach(other -> taken.set(colours[other]));
            colours[vertex] = taken.nextClearBit(1);
        }
        return Arrays.stream(colours).max().orElseThrow();
    }
}
