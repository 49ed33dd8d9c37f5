/**
 * What the packages below this one share: the description of a rule, the facts that are supplied on demand, and the guards
 * that compiled rules call. Uses nothing of Drools.
 */
@Internal
@NullMarked
package org.pencilmark.rules;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
