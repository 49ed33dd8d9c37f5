/**
 * Complete search over an exact cover, by several engines behind {@link org.pencilmark.search.Search}. Knows nothing of
 * Sudoku. Uses {@code cover} and {@code net}, and alone Sat4j.
 */
@Internal
@NullMarked
package org.pencilmark.search;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
