/** The one way through: reason, search if need be, verify. Uses {@code rules}, {@code search} and what they use. */
@Internal
@NullMarked
package org.pencilmark.solve;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
