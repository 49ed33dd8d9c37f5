/** The streams that programs read and write, apart from the predicates that use them. Uses {@code prolog.syntax}. */
@Internal
@NullMarked
package org.pencilmark.prolog.stream;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
