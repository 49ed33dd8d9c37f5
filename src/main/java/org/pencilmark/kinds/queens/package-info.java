/** The queens problem. */
@Internal
@NullMarked
package org.pencilmark.kinds.queens;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
