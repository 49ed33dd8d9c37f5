package org.pencilmark.solve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import org.pencilmark.prolog.Interpreter;

/** Interpreters that have consulted a model and are free for the next puzzle. Thread-safe. */
public final class IdleInterpreters {
    private static final int MOST = 64;

    private record Idle(Object purpose, Interpreter interpreter) {}

    private final Deque<Idle> idle = new ArrayDeque<>();

    IdleInterpreters() {}

    /** One that was put back with an equal purpose, if any. It is the caller's alone. */
    synchronized Optional<Interpreter> take(Object purpose) {
        for (Iterator<Idle> each = idle.iterator(); each.hasNext(); ) {
            Idle next = each.next();
            if (next.purpose.equals(purpose)) {
                each.remove();
                return Optional.of(next.interpreter);
            }
        }
        return Optional.empty();
    }

    synchronized void put(Object purpose, Interpreter interpreter) {
        idle.addFirst(new Idle(purpose, interpreter));
        if (idle.size() > MOST) {
            idle.removeLast();
        }
    }
}
