package org.pencilmark.puzzle;

/**
 * How few digits, or colours, a solve came down to.
 *
 * @param proved whether one fewer was shown to be too few; if not, the search gave up or the time ran out
 */
public record Fewest(int digits, boolean proved) {}
