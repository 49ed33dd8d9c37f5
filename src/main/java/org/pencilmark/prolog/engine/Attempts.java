package org.pencilmark.prolog.engine;

import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.pencilmark.prolog.term.Handle;

/** What a nondeterministic built-in has left to try. The last attempt leaves no choice point. */
final class Attempts<T> {
    /** The first does nothing, since the attempt is made once the choice point is there. */
    private static final List<Alternative> THIS_OR_LATER = List.of(
            new Alternative(List.of()),
            Alternative.of(
                    (query, goal) -> Handle.content(goal.arg(0), Attempts.class).tryNext(query, goal)));

    private final Iterator<T> items;
    private final Predicate<T> attempt;

    Attempts(Iterator<T> items, Predicate<T> attempt) {
        this.items = items;
        this.attempt = attempt;
    }

    /** The goal's argument is a handle on this object. */
    boolean tryNext(Query query, Goal goal) {
        if (!items.hasNext()) {
            return false;
        }
        T item = items.next();
        return (!items.hasNext() || query.start(goal, THIS_OR_LATER)) && attempt.test(item);
    }
}
