/**
 * The HTTP API and the web page. The routes under {@code /api} bind commands of {@code app}; those under {@code /page}
 * serve the page alone, and may use any layer. All use of Javalin and Jetty.
 */
@Internal
@NullMarked
package org.pencilmark.web;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
