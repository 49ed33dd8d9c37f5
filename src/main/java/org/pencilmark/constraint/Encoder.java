package org.pencilmark.constraint;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pencilmark.cover.Veto;

/** Takes a constraint as part of an exact cover. The first options are the candidates, by their numbers. */
public interface Encoder {
    Numbering numbering();

    /** Adds so many options, of which exactly one is chosen. Their numbers are consecutive, and follow those added before. */
    int[] choice(String name, int count);

    /** At most one of the options is chosen; and if the item is needed, exactly one. */
    void item(String name, boolean needed, int[] options);

    /** The same for two groups of options together. */
    default void item(String name, boolean needed, IntStream some, IntStream more) {
        item(name, needed, IntStream.concat(some, more).toArray());
    }

    /** Adds a check of whole solutions, which is made from all of the puzzle's constraints. */
    void veto(Function<List<Constraint>, Veto> make);
}
