package org.pencilmark.facts;

import java.util.List;
import java.util.stream.IntStream;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** A fact: a square of a Slitherlink that has a clue. Its cells are its four sides. */
@ClassReactive
public final class Square extends Part {
    final int number;
    private final String name;
    private final int value;
    private final List<Dot> corners;

    Square(Grid grid, String name, int number, int[] sides, int value, List<Dot> corners) {
        super(grid, sides);
        this.name = name;
        this.number = number;
        this.value = value;
        this.corners = corners;
    }

    /** Its clue. */
    public int value() {
        return value;
    }

    /** How many more of its sides must be drawn. */
    public int wanted() {
        return value - marks();
    }

    /** How many more of its sides must be blank. */
    public int spare() {
        return undecided() - wanted();
    }

    /** The side that it shares with the other: a set of one, or of none. */
    public Cells shared(Square other) {
        return cells().common(other.cells());
    }

    /** The sides that face these. */
    public Cells opposite(Cells sides) {
        return grid.cellsAt(IntStream.range(0, 4)
                .filter(side -> sides.has(grid.cellAt(members[side])))
                .map(side -> members[3 - side])
                .toArray());
    }

    /** The edges that lead away from its corners. */
    public Cells spokes() {
        return corners.stream().map(Dot::cells).reduce(cells(), Cells::plus).without(cells());
    }

    /** The four at its corners, as {@link Deduction#show} takes them. */
    public Dot[] dots() {
        return corners.toArray(new Dot[0]);
    }

    /** Whether this square comes later in reading order: the way to match each pair once. */
    public boolean follows(Square other) {
        return members[0] > other.members[0];
    }

    @Override
    String label() {
        return name;
    }

    /** Such as "the 3 in r2c4". */
    @Override
    Phrase phrase() {
        return Message.of("the {} in {}", value, label());
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
