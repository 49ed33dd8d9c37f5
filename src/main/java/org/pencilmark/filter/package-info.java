/** Filters, which take digits from cells, and the propagation that runs them. It knows no sort of constraint. */
@Internal
@NullMarked
package org.pencilmark.filter;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
