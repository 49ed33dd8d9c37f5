/** Finds rule files, and keeps their compiled form in jars and in the cache. */
@Internal
@NullMarked
package org.pencilmark.rules.pack;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
