/** A finite-domain store: domains, a trail and propagators, in plain Java. Knows nothing of Prolog or of puzzles. */
@Internal
@NullMarked
package org.pencilmark.fd;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
