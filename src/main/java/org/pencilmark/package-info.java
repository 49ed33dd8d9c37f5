/**
 * The front door: {@link org.pencilmark.Pencilmark} solves, and {@link org.pencilmark.PuzzleReader} reads. With
 * {@code puzzle} and {@code facts} this is the public API; every other package is internal.
 */
@NullMarked
package org.pencilmark;

import org.jspecify.annotations.NullMarked;
