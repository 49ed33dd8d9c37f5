package org.pencilmark.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.Words;

/** An output file that is replaced whole or not at all. */
public final class AtomicFile {
    private final Path path;

    /** Fails at once if the file plainly cannot be written, before any long work is done for it. */
    public AtomicFile(Path path) {
        this.path = path;
        Path folder = path.toAbsolutePath().getParent();
        String name = Words.printable(path.toString());
        Arguments.require(
                !Files.exists(path) || Files.isRegularFile(path), name + ": this is not a plain file; name one");
        Arguments.require(
                folder != null && Files.isDirectory(folder) && Files.isWritable(folder),
                name + ": its folder is missing or not writable; name another");
    }

    public void write(String text) {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    public void write(byte[] bytes) {
        Path draft = path.resolveSibling(
                "." + path.getFileName() + "." + ProcessHandle.current().pid());
        try {
            try {
                Files.write(draft, bytes);
                Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw TextInput.failure(path, e);
        }
    }
}
