/** Looks at rules as they run, for the author's tools: unchecked conclusions, statistics, and why a rule matches. */
@Internal
@NullMarked
package org.pencilmark.rules.inspect;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
