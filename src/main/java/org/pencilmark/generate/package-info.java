/** Makes puzzles to order. Uses {@code solve} and what it uses. */
@Internal
@NullMarked
package org.pencilmark.generate;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
