/**
 * The predicates of library(clpfd), dif/2 and freeze/2. Uses {@code prolog.engine}, {@code fd}, {@code search.flow} and
 * what they use.
 */
@Internal
@NullMarked
package org.pencilmark.prolog.clp;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
