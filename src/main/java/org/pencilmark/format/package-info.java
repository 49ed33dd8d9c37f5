/** Text in, text out: the readers and writers of puzzle formats. Uses {@code puzzle}, {@code cover} and {@code net}. */
@Internal
@NullMarked
package org.pencilmark.format;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
