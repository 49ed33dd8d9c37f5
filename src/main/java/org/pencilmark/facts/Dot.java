package org.pencilmark.facts;

import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.puzzle.Kind;

/** A fact: a dot of a Slitherlink. Its cells are the two to four edges that meet there. */
@ClassReactive
public final class Dot extends Part {
    private final String name;

    /** At a row and column of the lattice. */
    Dot(Grid grid, int row, int column) {
        super(grid, grid.around(row, column));
        name = Kind.SLITHERLINK.cell(row, column);
    }

    @Override
    String label() {
        return name;
    }

    /** Such as "the dot h2v3". */
    @Override
    public String toString() {
        return "the dot " + name;
    }
}
