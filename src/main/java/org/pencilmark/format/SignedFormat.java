package org.pencilmark.format;

/** A format whose puzzles show by how they start, such as a heading or a link. */
public interface SignedFormat {
    boolean startsAt(TextLine line, Expected expected);

    /** The puzzle that starts at this line. */
    Passage take(TextLine first, ReadContext context);
}
