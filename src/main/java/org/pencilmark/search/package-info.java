/** Complete search over an exact cover. Knows nothing of Sudoku. Uses {@code cover}. */
@Internal
@NullMarked
package org.pencilmark.search;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
