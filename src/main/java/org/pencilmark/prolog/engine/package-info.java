/**
 * Runs Prolog on tuProlog's engine: the database and its modules, the compiling of clauses, unification that wakes constraints,
 * and exceptions. Uses {@code prolog.term}, {@code prolog.syntax}, {@code fd} and the search's deadline.
 */
@Internal
@NullMarked
package org.pencilmark.prolog.engine;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
