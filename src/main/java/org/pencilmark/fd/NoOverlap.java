package org.pencilmark.fd;

/** Of two tasks with known durations, one ends before the other starts. Bounds reasoning, in constant time. */
public final class NoOverlap extends Propagator {
    private final Comparison firstBefore;
    private final Comparison secondBefore;
    private final Condition firstNotBefore;
    private final Condition secondNotBefore;

    public NoOverlap(IntVar firstStart, long firstDuration, IntVar secondStart, long secondDuration) {
        super(Event.BOUNDS, false, firstStart, secondStart);
        firstBefore = Comparison.atLeast(secondStart, firstStart, firstDuration);
        secondBefore = Comparison.atLeast(firstStart, secondStart, secondDuration);
        firstNotBefore = firstBefore.negation();
        secondNotBefore = secondBefore.negation();
    }

    @Override
    boolean propagate() {
        if (firstNotBefore.isEntailed()) {
            return secondBefore.propagate();
        }
        return secondNotBefore.isEntailed() && firstBefore.propagate();
    }
}
