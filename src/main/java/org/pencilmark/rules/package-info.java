/**
 * Compiles, loads and runs rule files. The only package that uses Drools beyond the KIE API. Uses {@code puzzle},
 * {@code facts} and {@code search}.
 */
@Internal
@NullMarked
package org.pencilmark.rules;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
