/**
 * The commands, apart from how they are called. Each is one {@code Request} record with its options, their defaults and
 * limits, its work and its JSON. The command line, the server and Spark bind them; nothing here knows which one calls.
 */
@Internal
@NullMarked
package org.pencilmark.app;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
