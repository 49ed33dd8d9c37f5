/**
 * The searches behind the primitives of rule files: chains, assumptions, coverings, subsets and sums. They work on
 * numbers and bit sets, and know no technique.
 */
@Internal
@NullMarked
package org.pencilmark.infer;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
