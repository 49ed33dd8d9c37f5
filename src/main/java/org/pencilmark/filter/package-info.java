/**
 * Constraints as filters, which narrow the digits of cells until nothing changes: for lines of runs and for loops, which
 * a cover says badly. It may use {@code puzzle} and {@code cover}.
 */
@Internal
@NullMarked
package org.pencilmark.filter;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
