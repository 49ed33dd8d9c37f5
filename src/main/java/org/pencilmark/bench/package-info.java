/** Times the engines side by side, and lays the times out as a table and a plot. It works through the public API. */
@Internal
@NullMarked
package org.pencilmark.bench;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
