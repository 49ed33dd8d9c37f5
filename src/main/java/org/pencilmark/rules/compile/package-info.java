/**
 * Turns syntax trees into classes and an index of their rules, or into messages about their mistakes. It reads the
 * annotations, decides which files go together, and leaves the rest to {@code rules.drools}. All use of ASM.
 */
@Internal
@NullMarked
package org.pencilmark.rules.compile;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
