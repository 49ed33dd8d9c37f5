/** What the kinds make new puzzles with: filling a grid, and taking givens away or exchanging them while one solution is left. */
@Internal
@NullMarked
package org.pencilmark.setter;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
