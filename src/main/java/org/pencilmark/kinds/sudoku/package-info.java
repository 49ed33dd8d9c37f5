/** Sudoku, with its variants, jigsaws and killers. */
@Internal
@NullMarked
package org.pencilmark.kinds.sudoku;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
