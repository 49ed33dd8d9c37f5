/** The Petri net of an exact cover, fired discretely or integrated. Uses {@code cover}, and alone Commons Math. */
@Internal
@NullMarked
package org.pencilmark.net;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
