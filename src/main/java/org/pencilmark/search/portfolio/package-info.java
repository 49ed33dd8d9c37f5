/** The default search, in which several engines take turns. */
@Internal
@NullMarked
package org.pencilmark.search.portfolio;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
