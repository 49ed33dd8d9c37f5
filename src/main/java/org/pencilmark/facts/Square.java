package org.pencilmark.facts;

import java.util.stream.IntStream;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.puzzle.Kind;

/** A fact: a square of a Slitherlink that has a clue. Its cells are its four sides. */
@ClassReactive
public final class Square extends Part {
    /** In the lattice. */
    final int row;

    final int column;
    final int number;
    private final int value;

    Square(Grid grid, int row, int column, int value) {
        super(grid, grid.around(row, column));
        this.row = row;
        this.column = column;
        this.value = value;
        number = (row / 2 - 1) * grid.layout.shape().width() + column / 2 - 1;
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
        Cells all = cells();
        for (int corner = 0; corner < 4; corner++) {
            all = all.plus(grid.cellsAt(grid.around(row + corner / 2 * 2 - 1, column + corner % 2 * 2 - 1)));
        }
        return all.without(cells());
    }

    /** Whether this square comes later in reading order: the way to match each pair once. */
    public boolean follows(Square other) {
        return members[0] > other.members[0];
    }

    @Override
    String label() {
        return Kind.SLITHERLINK.cell(row, column);
    }

    /** Such as "the 3 in r2c4". */
    @Override
    public String toString() {
        return "the " + value + " in " + label();
    }
}
