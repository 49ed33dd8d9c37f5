/**
 * Finds the mistakes in rule files and says what to do about them. It learns the vocabulary from the classes of
 * {@code facts}, and is silent about whatever it does not understand. All use of JavaParser. Uses {@code puzzle} and
 * {@code facts}.
 */
@Internal
@NullMarked
package org.pencilmark.rules.lint;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
