/** Immutable values of the public API: puzzles, steps and results. Uses no other package. */
@NullMarked
package org.pencilmark.puzzle;

import org.jspecify.annotations.NullMarked;
