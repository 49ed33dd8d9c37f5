/** Constraints over numbered candidates, the exact cover that they amount to, and the verifier. Uses {@code puzzle}. */
@Internal
@NullMarked
package org.pencilmark.cover;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
