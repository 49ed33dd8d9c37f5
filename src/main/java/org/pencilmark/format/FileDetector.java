package org.pencilmark.format;

import java.io.FilterReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks at the first lines of a text to tell the formats that fill a whole file from those that are read as a stream. */
final class FileDetector {
    private static final int MOST_LINES = 1000;
    private static final int MOST_CHARACTERS = 1 << 20;

    private final StringBuilder seen = new StringBuilder();
    private final Reader in;
    private final TextScanner scanner;
    private final List<FileFormat> formats;

    FileDetector(Reader in, Expected expected, List<PuzzleFormat> all) {
        this.in = in;
        formats = PuzzleFormat.among(all, FileFormat.class);
        Reader recorded = new FilterReader(in) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = seen.length() > MOST_CHARACTERS ? -1 : super.read(buffer, offset, length);
                seen.append(buffer, offset, Math.max(0, count));
                return count;
            }
        };
        scanner = new TextScanner(recorded, expected, all);
    }

    /** The format that fills the file, if one does. */
    Optional<FileFormat> detect(String name) throws IOException {
        if (formats.stream().noneMatch(format -> scanner.expected().allows(format.kind()))) {
            return Optional.empty();
        }
        for (int ahead = 0; ahead < MOST_LINES; ahead++) {
            Lines.Line line = scanner.peek(ahead);
            if (line == null || line.defect() != null) {
                return line == null && ahead > 0 ? byName(name) : Optional.empty();
            }
            for (FileFormat format : formats) {
                if (format.isSignedBy(scanner, ahead)) {
                    return Optional.of(format);
                }
            }
            if (formats.stream()
                    .anyMatch(format -> format.isPreamble(line.text().strip()))) {
                continue;
            }
            if (scanner.startsPuzzle(line)) {
                return Optional.empty();
            }
            if (scanner.isOneLine(line) || Row.of(line).isPresent()) {
                break;
            }
        }
        return byName(name);
    }

    private Optional<FileFormat> byName(String name) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return Stream.concat(
                        formats.stream().filter(format -> format.extensions().contains(extension)),
                        formats.stream()
                                .filter(format ->
                                        format.isNamed(scanner.expected().format())))
                .findFirst();
    }

    /** The text from its start again. */
    Reader rewound() throws IOException {
        PushbackReader whole = new PushbackReader(in, seen.length() + 1) {
            /** Having something to give, it must not wait for a pipe to send more. */
            private int unread = seen.length();

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, unread > 0 ? Math.min(unread, length) : length);
                unread -= Math.min(unread, Math.max(0, count));
                return count;
            }
        };
        whole.unread(seen.toString().toCharArray());
        return whole;
    }
}
