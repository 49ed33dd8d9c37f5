/**
 * The rule author's workbench: examples, soundness checks and new rule files. Uses the packages from {@code puzzle} to
 * {@code generate}, and prints nothing.
 */
@Internal
@NullMarked
package org.pencilmark.author;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
