/**
 * Where rules come from: files and folders, the cache, packaged jars, and the project's own jar. {@code RuleLibrary}
 * gathers them all, and has {@code rules.compile} compile what is not compiled yet.
 */
@Internal
@NullMarked
package org.pencilmark.rules.pack;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
