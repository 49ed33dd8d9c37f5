/** Plain backtracking and Algorithm X, which the other engines are measured against. */
@Internal
@NullMarked
package org.pencilmark.search.plain;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
