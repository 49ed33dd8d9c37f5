package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/**
 * A number that patterns share if one is the other moved by a symmetry of the grid, or with its digits renamed. It comes
 * from colour refinement: each candidate and house takes in, a few times over, how it lies to each of the others.
 * Some different patterns share one too, so a count of keys is never too high.
 */
record PatternKey(long value) {
    private static final int ROUNDS = 2;

    /** A candidate, or else a house, whose digit is 0. The cells are a bit set. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Node(long label, long[] cells, int cell, int digit) {}

    /** Of what a step shows. What it removes is no part of its pattern, but in a binary kind a step may show only a line. */
    static PatternKey of(Layout layout, Step step) {
        Evidence evidence = step.evidence();
        List<Node> nodes = new ArrayList<>();
        if (layout.shape().kind().isBinary()) {
            step.place().forEach(placed -> nodes.add(node(layout, placed, "")));
        }
        evidence.candidates().forEach(shown -> nodes.add(node(layout, shown.candidate(), shown.role())));
        for (Evidence.Link link : evidence.links()) {
            String role = link.strong() ? "strong" : "weak";
            link.from().forEach(candidate -> nodes.add(node(layout, candidate, role)));
            link.to().forEach(candidate -> nodes.add(node(layout, candidate, role)));
        }
        for (Evidence.HouseRole shown : evidence.houses()) {
            layout.houses().stream()
                    .filter(house -> house.name().equals(shown.name()))
                    .forEach(house ->
                            nodes.add(new Node(mix(shown.role().hashCode(), sortOf(house)), house.cells(), -1, 0)));
        }
        return refined(layout, nodes);
    }

    /** Of all that a {@link BarePattern} has left: its erased candidates, its digits and the values of its clues. */
    static PatternKey of(Layout layout, Puzzle bare) {
        Shape shape = bare.shape();
        List<Node> nodes = new ArrayList<>();
        BarePattern.missing(bare).forEach(gone -> nodes.add(node(layout, gone, "erased")));
        List<Integer> digits = bare.digits();
        for (int cell : BarePattern.cells(shape, each -> digits.get(each) != 0)) {
            nodes.add(node(layout, shape.candidate(cell, digits.get(cell)), "filled"));
        }
        long clues = bare.clues().stream()
                .mapToLong(clue -> mix(clue.cells().size(), clue.values().hashCode()))
                .sum();
        return new PatternKey(refined(layout, nodes).value + clues);
    }

    private static Node node(Layout layout, Candidate candidate, String role) {
        Shape shape = layout.shape();
        int cell = shape.indexOf(candidate.row(), candidate.column());
        long[] cells = Bits.sizedFor(shape.cellCount());
        Bits.set(cells, cell);
        // The two digits of a binary kind mean different things.
        return new Node(
                mix(role.hashCode(), shape.kind().isBinary() ? candidate.digit() : 0), cells, cell, candidate.digit());
    }

    private static PatternKey refined(Layout layout, List<Node> nodes) {
        int[][] relations = nodes.stream()
                .map(one -> nodes.stream()
                        .mapToInt(other -> relation(layout, one, other))
                        .toArray())
                .toArray(int[][]::new);
        long[] colours = nodes.stream().mapToLong(Node::label).toArray();
        for (int round = 0; round < ROUNDS; round++) {
            long[] before = colours.clone();
            for (int i = 0; i < colours.length; i++) {
                for (int j = 0; j < colours.length; j++) {
                    colours[i] += mix(mix(before[i], relations[i][j]), before[j]);
                }
            }
        }
        return new PatternKey(Arrays.stream(colours).sum());
    }

    private static int relation(Layout layout, Node one, Node other) {
        int relation = 2 * Bits.commonSize(one.cells, other.cells) + (one.digit == other.digit ? 1 : 0);
        if (one.cell < 0 || other.cell < 0) {
            return relation;
        }
        Shape shape = layout.shape();
        if (shape.kind().isBinary()) {
            int down = Math.abs(shape.rowOf(one.cell) - shape.rowOf(other.cell));
            int across = Math.abs(shape.columnOf(one.cell) - shape.columnOf(other.cell));
            return relation + 4 * (down + across);
        }
        relation = 2 * relation + (Bits.has(layout.peersOf(one.cell), other.cell) ? 1 : 0);
        for (int index : layout.housesOf(one.cell)) {
            Layout.DeclaredHouse house = layout.houses().get(index);
            relation += Bits.has(house.cells(), other.cell) ? sortOf(house) : 0;
        }
        return relation;
    }

    /** Rows and columns are one sort, since the grid can be turned. */
    private static int sortOf(Layout.DeclaredHouse house) {
        return (house.kind().equals(Layout.COLUMN) ? Layout.ROW : house.kind()).hashCode();
    }

    private static long mix(long one, long other) {
        return Bits.scramble(one * 31 + other + 1);
    }
}
