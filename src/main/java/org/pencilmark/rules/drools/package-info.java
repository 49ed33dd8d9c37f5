/**
 * All that depends on Drools beyond {@code org.kie.api}: its internal classes, and the wording of its errors. After an
 * upgrade of Drools, this package's tests say what has changed. It knows nothing of puzzles.
 */
@Internal
@NullMarked
package org.pencilmark.rules.drools;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
