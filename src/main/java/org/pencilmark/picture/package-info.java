/**
 * Positions and steps as SVG, and a whole solve as one HTML file. Each kind brings its painter. A drawing carries classes
 * and no colours, so that the page, a file of its own and the walk-through all style the same markup.
 */
@Internal
@NullMarked
package org.pencilmark.picture;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
