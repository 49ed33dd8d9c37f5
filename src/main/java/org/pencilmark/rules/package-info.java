/** What all the packages for rules share: the description of a rule, and what compiled rules call. */
@Internal
@NullMarked
package org.pencilmark.rules;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
