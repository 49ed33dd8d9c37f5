/** Dancing links. */
@Internal
@NullMarked
package org.pencilmark.search.dlx;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
