package org.pencilmark.prolog.term;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Term;
import org.jspecify.annotations.Nullable;

/** A Java object that library predicates pass among themselves. It unifies only with itself. */
@SuppressWarnings("serial")
public final class Handle extends OpenStruct {
    private final transient @Nullable Object content;

    public Handle(@Nullable Object content) {
        this("<handle>", content);
    }

    /** The name is how it is written, and gives its place in the standard order. */
    public Handle(String name, @Nullable Object content) {
        super(name);
        this.content = content;
    }

    /** What a term holds, which must be a handle of that type. */
    public static <T> T content(Term term, Class<T> type) {
        if (term.getTerm() instanceof Handle handle && type.isInstance(handle.content)) {
            return type.cast(handle.content);
        }
        throw Errors.type("handle", term);
    }

    public boolean holds(Class<?> type) {
        return type.isInstance(content);
    }

    public boolean isEmpty() {
        return content == null;
    }
}
