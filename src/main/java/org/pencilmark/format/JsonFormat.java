package org.pencilmark.format;

import java.util.Optional;
import org.pencilmark.puzzle.Kind;

/** A puzzle as a value of JSON. */
public interface JsonFormat {
    Kind kind();

    /** How to read a value of a {@link JsonTree}, if it is meant as one of its puzzles. */
    Optional<Passage.Reading> claim(Object value, ReadContext context);

    /** Whether it reads the field of this name, when the value is an object. */
    default boolean readsField(String name) {
        return false;
    }
}
