package org.pencilmark.constraint;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pencilmark.cover.Veto;

/** Takes a constraint as part of an exact cover. The first options are the candidates, by their numbers. */
public interface Encoder {
    Numbering numbering();

    /** Numbers so many new options, after those that there are, and returns the first. */
    int addOptions(int count);

    /** Adds so many options, of which exactly one is chosen. */
    default int[] choice(String name, int count) {
        int first = addOptions(count);
        int[] options = IntStream.range(first, first + count).toArray();
        item(name, true, options);
        return options;
    }

    /** At most one of the options is chosen; and if the item is needed, exactly one. */
    void item(String name, boolean needed, int[] options);

    /** The same for two groups of options together. */
    default void item(String name, boolean needed, IntStream some, IntStream more) {
        item(name, needed, IntStream.concat(some, more).toArray());
    }

    /** Adds a check of whole solutions, which is made from all of the puzzle's constraints. */
    void veto(Function<List<Constraint>, Veto> make);
}
