/** The one interface to a kind of puzzle. Each kind implements it in a folder below, which no other package names. */
@Internal
@NullMarked
package org.pencilmark.kinds;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
