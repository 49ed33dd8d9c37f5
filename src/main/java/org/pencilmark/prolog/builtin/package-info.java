/** The built-in predicates, and the loading of programs. Uses {@code prolog.engine}, {@code prolog.clp} and what they use. */
@Internal
@NullMarked
package org.pencilmark.prolog.builtin;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
