package org.pencilmark.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOPredicate;
import org.pencilmark.format.TextInput;
import org.pencilmark.output.WholeFiles;
import org.pencilmark.puzzle.Words;

/**
 * A file that a command is asked to write. It is written whole or not at all, and replaces only an empty file or one of
 * its own type. What a file holds decides that, whatever its name.
 */
public final class OutputFile {
    /** The type of an output, with its name for messages and the test of a file that exists. */
    public record FileType(String noun, IOPredicate<Path> matches) {
        public static final FileType HTML = markup("an HTML page", "html");
        public static final FileType SVG = markup("an SVG picture", "svg");

        /** A file whose document type or first element has this name. */
        private static FileType markup(String noun, String root) {
            Pattern start = Pattern.compile(
                    "(?is)(?:[\\s\\uFEFF]++|<\\?.*?\\?>|<!--.*?-->)*+<(?:!doctype\\s+)?" + root + "[\\s>]");
            return new FileType(noun, file -> {
                try (InputStream in = Files.newInputStream(file)) {
                    return start.matcher(new String(in.readNBytes(4096), StandardCharsets.UTF_8))
                            .lookingAt();
                }
            });
        }
    }

    private final Path path;
    private final FileType type;

    /** Fails at once if the file may not be written, before any long work is done for it. */
    public OutputFile(Path path, FileType type) {
        this.path = path;
        this.type = type;
        try {
            checkedTarget();
        } catch (IOException e) {
            throw TextInput.failure(path, e);
        }
    }

    /** The path as it was given, for messages. */
    public String name() {
        return Words.printable(path.toString());
    }

    public void write(String text) {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Checks again, since a file may have appeared during the work. */
    public void write(byte[] bytes) {
        try {
            WholeFiles.write(Map.of(checkedTarget(), bytes));
        } catch (IOException e) {
            throw TextInput.failure(path, e);
        }
    }

    /** Where the bytes go. A symbolic link is followed, and so stays a link. */
    private Path checkedTarget() throws IOException {
        String name = name();
        Path target = path.toAbsolutePath();
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            Arguments.require(Files.isRegularFile(path), name + ": this is not a plain file; name one");
            Arguments.require(
                    Files.size(path) == 0 || type.matches().test(path),
                    name + ": this file is not " + type.noun()
                            + ", so it is not replaced; name another file for the output, or move this one away");
            target = path.toRealPath();
        }
        Path folder = target.getParent();
        Arguments.require(
                folder != null && Files.isDirectory(folder) && Files.isWritable(folder),
                name + ": its folder is missing or not writable; name another");
        return target;
    }
}
