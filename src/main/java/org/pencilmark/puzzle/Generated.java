package org.pencilmark.puzzle;
/** What came of an {@link Order}. */
public sealed interface Generated {
    /** A puzzle with one solution that meets the order. */
    record Made(Puzzle puzzle) implements Generated {}

    /** The tries or the time ran out, or the constraints allow no grid. The reason is fit to show as it is. */
    record Unmet(String reason) implements Generated {}
}
