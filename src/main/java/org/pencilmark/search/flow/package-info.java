/** The search that is ranked by the flow in a cover's Petri net. */
@Internal
@NullMarked
package org.pencilmark.search.flow;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
