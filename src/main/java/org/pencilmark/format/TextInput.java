package org.pencilmark.format;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** Reads files as text. */
public final class TextInput {

    /** The cause of an error in a line where decoding has left its mark, U+FFFD. */
    static final String NOT_UTF_8 = "the line has bytes that are not UTF-8; save the file with the encoding UTF-8";

    private TextInput() {}

    /** Reads UTF-8, or UTF-16 if a byte order mark says so. */
    public static Reader decode(InputStream source) throws IOException {
        // A file that is really a pipe fails when it is asked how much is available.
        InputStream pipeSafe = new FilterInputStream(source) {
            @Override
            public int available() {
                return 0;
            }
        };
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(pipeSafe)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8);
    }

    /** The whole text of a small file, with line feeds for its line ends. */
    public static String readAll(Path file, int mostBytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new PencilmarkException(
                        file + ": the file is larger than the limit of " + (mostBytes >> 20) + " MB; split it");
            }
            StringWriter text = new StringWriter();
            decode(new ByteArrayInputStream(bytes)).transferTo(text);
            return withLineFeeds(text.toString());
        }
    }

    /** The same for a text that is not in a file, which messages call by the name. The reader stays open. */
    public static String readAll(Reader source, String name, int mostCharacters) {
        try {
            StringWriter text = new StringWriter();
            if (IOUtils.copyLarge(source, text, 0, mostCharacters + 1L) > mostCharacters) {
                throw new PencilmarkException(
                        name + ": the text is larger than the limit of " + (mostCharacters >> 20) + " MB; split it");
            }
            return withLineFeeds(text.toString().replaceFirst("^\uFEFF", ""));
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    private static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** A text in the jar, by its path from a class. */
    public static String resource(Class<?> from, String name) {
        try {
            return IOUtils.toString(Objects.requireNonNull(from.getResource(name), name), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
