/** Checks solutions against the constraints as declared. It reads their data and runs none of their code. */
@Internal
@NullMarked
package org.pencilmark.verify;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
