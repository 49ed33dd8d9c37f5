/** The {@code spark-submit} job. It sends the typed requests of {@code app} to a cluster. All use of Spark. */
@Internal
@NullMarked
package org.pencilmark.spark;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
