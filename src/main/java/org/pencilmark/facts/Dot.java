package org.pencilmark.facts;

import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** A fact: a dot of a Slitherlink. Its cells are the two to four edges that meet there. */
@ClassReactive
public final class Dot extends Part {
    private final String name;

    Dot(Grid grid, String name, int[] edges) {
        super(grid, edges);
        this.name = name;
    }

    @Override
    String label() {
        return name;
    }

    /** Such as "the dot h2v3". */
    @Override
    Phrase phrase() {
        return Message.of("the dot {}", name);
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
