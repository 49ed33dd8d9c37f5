/** Runs rules on a position: sessions, the order of techniques, and the referee of users' steps. */
@Internal
@NullMarked
package org.pencilmark.rules.run;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
