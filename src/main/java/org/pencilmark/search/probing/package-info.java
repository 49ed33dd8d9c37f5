/** The search by filters, with a look ahead before each guess. */
@Internal
@NullMarked
package org.pencilmark.search.probing;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
