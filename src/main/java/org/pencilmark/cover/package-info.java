/** The exact cover, which the engines search. It knows no puzzle. */
@Internal
@NullMarked
package org.pencilmark.cover;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
