/** The one JSON reader and writer, and the JSON that the answers of several commands share. All use of Jackson. */
@Internal
@NullMarked
package org.pencilmark.app.json;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
