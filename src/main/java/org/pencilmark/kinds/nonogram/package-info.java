/** Black-and-white nonograms. */
@Internal
@NullMarked
package org.pencilmark.kinds.nonogram;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
