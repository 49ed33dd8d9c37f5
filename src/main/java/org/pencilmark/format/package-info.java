/** What the formats of all kinds share: finding puzzles in a text, clue lines, and the files of covers and nets. */
@Internal
@NullMarked
package org.pencilmark.format;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
