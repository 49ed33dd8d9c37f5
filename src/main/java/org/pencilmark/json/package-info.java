/** Results as JSON, for the command line, the server and Spark alike. It may use the public API and the workbench. */
@Internal
@NullMarked
package org.pencilmark.json;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
