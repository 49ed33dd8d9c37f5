package org.pencilmark.puzzle;
/**
 * How many solutions a puzzle has.
 *
 * @param exact false when the limit or the timeout stopped the count, so that there may be more
 * @param timedOut whether it was the timeout
 */
public record Count(long solutions, boolean exact, boolean timedOut) {}
