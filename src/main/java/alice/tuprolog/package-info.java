/**
 * Pencilmark's adapter to tuProlog: subclasses of its terms, and a driver for its engine's states. tuProlog keeps those
 * extension points package-private, which is the only reason for this package's name. It holds none of tuProlog's code.
 */
@Internal
package alice.tuprolog;

import org.pencilmark.puzzle.Internal;
