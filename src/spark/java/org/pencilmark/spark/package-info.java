/** The {@code spark-submit} job. It shares out the command line's work, and nothing else uses it or Spark. */
@Internal
@NullMarked
package org.pencilmark.spark;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
