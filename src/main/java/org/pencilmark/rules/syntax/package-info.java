/**
 * Reads the text of a rule file into a {@link org.pencilmark.rules.syntax.SyntaxTree}, which all that looks at such text
 * shares. It knows no types and loads no parser, so it is cheap enough for every start. Uses only {@code puzzle}.
 */
@Internal
@NullMarked
package org.pencilmark.rules.syntax;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
