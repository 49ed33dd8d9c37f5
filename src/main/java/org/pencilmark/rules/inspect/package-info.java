/**
 * Looks at rules as they run, for the author's tools: their unchecked conclusions, their statistics, and why they match
 * or do not. Solving uses nothing here.
 */
@Internal
@NullMarked
package org.pencilmark.rules.inspect;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
