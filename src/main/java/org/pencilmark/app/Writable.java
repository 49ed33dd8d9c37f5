package org.pencilmark.app;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A document that one of the library's export methods writes. */
public interface Writable {
    void writeTo(Appendable out) throws IOException;

    static String text(Writable document) {
        StringBuilder text = new StringBuilder();
        try {
            document.writeTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
