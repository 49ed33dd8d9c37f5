package org.pencilmark.format;

import java.io.IOException;
import java.util.Optional;
import org.pencilmark.puzzle.Entry;

/** The entries of one input, in order. */
sealed interface EntrySource permits TextEntries, XmlEntries, FileEntries {
    /** Empty at the end. */
    Optional<Entry> next() throws IOException;
}
