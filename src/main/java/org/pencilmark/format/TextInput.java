package org.pencilmark.format;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** Turns bytes into text however an editor saved them. */
public final class TextInput {
    private static final int SAMPLE = 512;
    private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final byte[] LITTLE_MARK = {(byte) 0xFF, (byte) 0xFE};
    private static final byte[] BIG_MARK = {(byte) 0xFE, (byte) 0xFF};

    private TextInput() {}

    /** Reads UTF-8, or UTF-16 in either byte order, with or without a byte order mark. */
    public static Reader decode(InputStream source) throws IOException {
        InputStream in = new BufferedInputStream(new FilterInputStream(source) {
            /** A file that is really a pipe fails when it is asked. */
            @Override
            public int available() {
                return 0;
            }
        });
        in.mark(SAMPLE);
        byte[] start = new byte[SAMPLE];
        int length = 0;
        // No more than a mark's length is waited for, so that a pipe gets its first answer at once.
        for (int read = 0; read >= 0 && length < UTF_8_MARK.length; length += Math.max(0, read)) {
            read = in.read(start, length, SAMPLE - length);
        }
        byte[] mark = Stream.of(UTF_8_MARK, LITTLE_MARK, BIG_MARK)
                .filter(known -> Arrays.equals(known, 0, known.length, start, 0, known.length))
                .findFirst()
                .orElse(new byte[0]);
        in.reset();
        in.skipNBytes(mark.length);
        // Plain text in UTF-16 has a zero in every other byte.
        int[] zeros = new int[2];
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += start[i] == 0 ? 1 : 0;
        }
        boolean wide = mark.length == 2 || 5 * Math.abs(zeros[1] - zeros[0]) > length / 2 + 2;
        boolean little = mark.length == 2 ? mark[0] == LITTLE_MARK[0] : zeros[1] > zeros[0];
        return new InputStreamReader(
                in, !wide ? StandardCharsets.UTF_8 : little ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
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
            return text.toString().replace("\r\n", "\n").replace('\r', '\n');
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
