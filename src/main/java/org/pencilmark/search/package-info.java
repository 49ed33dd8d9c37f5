/** What the engines share: the interface {@link org.pencilmark.search.Search}, their base class and the deadline. */
@Internal
@NullMarked
package org.pencilmark.search;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
