package org.pencilmark.format;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** Turns bytes into text however an editor saved them. */
public final class TextInput {
    private static final int UTF_8_MARK = 0xEFBBBF;

    private TextInput() {}

    /** Reads UTF-8, or UTF-16 in either byte order, with or without a byte order mark. */
    public static Reader decode(InputStream source) throws IOException {
        InputStream in = new BufferedInputStream(source);
        in.mark(3);
        int first = in.read();
        int second = in.read();
        Charset charset = StandardCharsets.UTF_8;
        if ((first == 0xFF && second == 0xFE) || (first == 0xFE && second == 0xFF)) {
            return new InputStreamReader(in, first == 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
        } else if (first == 0xEF && (first << 16 | second << 8 | in.read()) == UTF_8_MARK) {
            return new InputStreamReader(in, charset);
        } else if (first > 0 && second == 0) {
            charset = StandardCharsets.UTF_16LE;
        } else if (first == 0 && second > 0) {
            charset = StandardCharsets.UTF_16BE;
        }
        in.reset();
        return new InputStreamReader(in, charset);
    }

    /** Why a file could not be read, without the names of exception classes. */
    public static PencilmarkException failure(Object file, IOException e) {
        String why = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
        if (e instanceof NoSuchFileException) {
            why = "no such file";
        } else if (e instanceof AccessDeniedException) {
            why = "permission denied";
        }
        return new PencilmarkException(Words.printable(file + ": " + Objects.toString(why, "cannot be read")), e);
    }
}
