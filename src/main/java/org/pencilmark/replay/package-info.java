/**
 * Checks a saved solve step by step. It knows no technique and runs no rule: each step is put to a complete search over the
 * part of the puzzle that its evidence names.
 */
@Internal
@NullMarked
package org.pencilmark.replay;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
