/**
 * Positions and steps as SVG, and a whole solve as one HTML file. A drawing carries classes and no colours, so that the
 * page, a file of its own and the walk-through all style the same markup. It may use the layout of a puzzle.
 */
@Internal
@NullMarked
package org.pencilmark.picture;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
