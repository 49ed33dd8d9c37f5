/** Message files, and saying messages in their languages. All use of ICU, which English never loads. */
@Internal
@NullMarked
package org.pencilmark.language;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
