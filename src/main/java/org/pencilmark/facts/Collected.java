package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some facts, as the key of a search. Rules that collect the same facts get the same objects in the same order, so none is hashed. */
record Collected(Object purpose, List<?> facts) {
    static Collected of(Object purpose, Collection<?> facts) {
        return new Collected(purpose, new ArrayList<>(facts));
    }

    @Override
    public int hashCode() {
        return facts.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Collected that && purpose.equals(that.purpose) && facts.equals(that.facts);
    }
}
