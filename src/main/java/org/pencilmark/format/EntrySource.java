package org.pencilmark.format;

import java.util.Optional;
import org.pencilmark.puzzle.Entry;

/** The entries of one input, in order. */
sealed interface EntrySource permits TextEntries, XmlEntries {
    /** Empty at the end. */
    Optional<Entry> next();
}
