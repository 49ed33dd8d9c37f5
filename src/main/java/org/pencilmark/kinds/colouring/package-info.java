/** Graph colouring. */
@Internal
@NullMarked
package org.pencilmark.kinds.colouring;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
