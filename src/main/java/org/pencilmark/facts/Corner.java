package org.pencilmark.facts;

import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** A fact: one corner of a {@link Square}. Its cells are the square's sides and the dot's edges. */
@ClassReactive
public final class Corner extends Part {
    private final Square square;
    private final Dot dot;

    private final Cells near;
    private final Cells far;
    private final Cells outer;

    Corner(Square square, Dot dot) {
        super(square.grid, square.cells().plus(dot.cells()).indexes());
        this.square = square;
        this.dot = dot;
        far = square.cells().without(dot.cells());
        near = square.cells().common(dot.cells());
        outer = dot.cells().without(near);
    }

    public Square square() {
        return square;
    }

    public Dot dot() {
        return dot;
    }

    /** The square's clue. */
    public int value() {
        return square.value();
    }

    /** The two sides of the square that meet at the dot. */
    public Cells near() {
        return near;
    }

    /** Its other two sides. */
    public Cells far() {
        return far;
    }

    /** The dot's other edges: two, or fewer at the border. */
    public Cells outer() {
        return outer;
    }

    @Override
    String label() {
        return dot.label();
    }

    /** Such as "the corner h2v4 of the 3 in r2c4". */
    @Override
    Phrase phrase() {
        return Message.of("the corner {} of {}", dot.label(), square.phrase());
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
