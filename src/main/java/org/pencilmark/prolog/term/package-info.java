/** Prolog's data, as subclasses of tuProlog's terms, and the operations that only read or copy it. Uses {@code fd}. */
@Internal
@NullMarked
package org.pencilmark.prolog.term;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
