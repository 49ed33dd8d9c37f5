package org.pencilmark.fd;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The changes to undo on backtracking, newest last. */
public final class Trail {
    /** Takes back one change. */
    public interface Undo {
        void undo();
    }

    private @Nullable Undo[] entries = new Undo[1024];
    private int size;

    public int mark() {
        return size;
    }

    public void push(Undo undo) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = undo;
    }

    /** Drops the entries since a mark that need no undoing. Later marks become void. */
    public void forget(int mark, Predicate<Undo> needless) {
        int kept = mark;
        for (int i = mark; i < size; i++) {
            if (!needless.test(Objects.requireNonNull(entries[i]))) {
                entries[kept++] = entries[i];
            }
        }
        Arrays.fill(entries, kept, size, null);
        size = kept;
    }

    public void undoTo(int mark) {
        while (size > mark) {
            Objects.requireNonNull(entries[--size]).undo();
            entries[size] = null;
        }
    }
}
