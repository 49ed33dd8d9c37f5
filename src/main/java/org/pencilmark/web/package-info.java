/**
 * The HTTP API and the web page. The routes under {@code /api} go through the public API; those under {@code /page}
 * serve the page alone, and may look inside. All use of Javalin and Jetty.
 */
@Internal
@NullMarked
package org.pencilmark.web;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
