/** How candidates, chains and the effect of a step are put into words. */
@Internal
@NullMarked
package org.pencilmark.wording;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
