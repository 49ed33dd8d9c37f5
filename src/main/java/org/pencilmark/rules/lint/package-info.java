/**
 * Finds the wrong names and types in a syntax tree, and says what to do about them. It learns the vocabulary from the
 * classes of {@code facts}, and is silent about whatever it does not understand. All use of JavaParser.
 */
@Internal
@NullMarked
package org.pencilmark.rules.lint;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
