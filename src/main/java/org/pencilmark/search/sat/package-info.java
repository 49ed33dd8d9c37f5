/** The SAT engine. All use of Sat4j. */
@Internal
@NullMarked
package org.pencilmark.search.sat;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
