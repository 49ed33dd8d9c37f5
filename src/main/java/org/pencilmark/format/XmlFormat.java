package org.pencilmark.format;

import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;

/** A puzzle as an element of an XML file. */
public interface XmlFormat {
    Kind kind();

    /** Whether the element that starts here is one of its puzzles. */
    boolean startsAt(XMLStreamReader xml);

    /** Whether a document with this root may have a document type, which is never loaded. */
    boolean allowsDoctype(String root);

    /** What to say of it when a file has no puzzle. */
    String advice();

    /** Starts at the element's start, and either stays there or goes on to its end. */
    Puzzle read(XMLStreamReader xml, Expected expected, Warnings warnings) throws XMLStreamException;
}
