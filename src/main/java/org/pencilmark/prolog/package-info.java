/** The bridge between Prolog and puzzles, and the interpreter that the API and the top level run. */
@Internal
@NullMarked
package org.pencilmark.prolog;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
