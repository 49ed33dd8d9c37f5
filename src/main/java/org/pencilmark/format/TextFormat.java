package org.pencilmark.format;

import java.util.List;

/** A way to write puzzles as lines of text. */
public interface TextFormat {
    /**
     * The puzzles that start at this line; none if the text is not in this format. A format claims a text that is plainly
     * meant for it even if the text is faulty, so that the error is in its own terms.
     */
    List<Passage> claim(TextLine first, ReadContext context);
}
