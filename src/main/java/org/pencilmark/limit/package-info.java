/** The time and the memory that a piece of work may take. Every package may use it. */
@Internal
@NullMarked
package org.pencilmark.limit;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
