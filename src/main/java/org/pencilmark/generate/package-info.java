/** Makes puzzles to order: refuses what cannot be met, and steers towards a grade or a technique. Uses {@code solve} and what it uses. */
@Internal
@NullMarked
package org.pencilmark.generate;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
