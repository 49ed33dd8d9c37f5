/** Solves a puzzle: applies the rules, searches if need be, and verifies. Uses {@code rules}, {@code search} and what they use. */
@Internal
@NullMarked
package org.pencilmark.solve;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
