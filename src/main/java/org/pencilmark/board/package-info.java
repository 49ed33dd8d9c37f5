/** A puzzle's layout, and a position that changes as steps are applied. Cells, digits and houses are numbers here. */
@Internal
@NullMarked
package org.pencilmark.board;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
