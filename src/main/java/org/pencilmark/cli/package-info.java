/** The command line: options in, text and JSON out. It works through the public API. */
@Internal
@NullMarked
package org.pencilmark.cli;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
