/** Writing files so that a failure or a signal leaves nothing half done. Uses no other package. */
@Internal
@NullMarked
package org.pencilmark.output;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
