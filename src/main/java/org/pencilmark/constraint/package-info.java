/**
 * The sorts of constraint, a file each, behind the contract {@link org.pencilmark.constraint.Constraint}; and the model,
 * which turns a puzzle's constraints into a cover and into filters.
 */
@Internal
@NullMarked
package org.pencilmark.constraint;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
