/** Slitherlink on squares. */
@Internal
@NullMarked
package org.pencilmark.kinds.slitherlink;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
