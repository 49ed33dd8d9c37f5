/** Reads and writes Prolog text in SWI-Prolog's syntax. Uses {@code prolog.term}. */
@Internal
@NullMarked
package org.pencilmark.prolog.syntax;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
