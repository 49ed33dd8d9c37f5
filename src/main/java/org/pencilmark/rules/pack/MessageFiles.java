package org.pencilmark.rules.pack;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.pencilmark.format.TextInput;
import org.pencilmark.language.MessageFile;

/** Finds the translations that come with a user's rules. */
public final class MessageFiles {
    private static final int MAX_BYTES = 1 << 20;

    private MessageFiles() {}

    /**
     * Those in the jars that the rule files came in; and then those that a path names, has under it, or has beside it if it is a rule file.
     *
     * @param rules the rule files that were found at the paths
     */
    public static List<MessageFile> of(List<Path> paths, List<RuleFile> rules) {
        List<MessageFile> found = new ArrayList<>();
        for (RuleJar jar : rules.stream()
                .flatMap(file -> Stream.ofNullable(file.jar()))
                .distinct()
                .toList()) {
            found.addAll(jar.messageFiles());
        }
        for (Path path : paths) {
            try {
                for (Path file : list(path)) {
                    found.add(new MessageFile(file.normalize().toString(), TextInput.readAll(file, MAX_BYTES)));
                }
            } catch (IOException e) {
                throw TextInput.failure(path, e);
            } catch (UncheckedIOException e) {
                throw TextInput.failure(path, Objects.requireNonNull(e.getCause()));
            }
        }
        return found.stream().distinct().toList();
    }

    private static List<Path> list(Path path) throws IOException {
        if (Files.isDirectory(path) || MessageFile.isNamed(path.toString())) {
            return RuleFile.walk(path, MessageFile::isNamed);
        }
        Path folder = path.toAbsolutePath().resolveSibling("");
        if (RuleJar.isJar(path) || !Files.isReadable(folder)) {
            return List.of();
        }
        try (Stream<Path> beside = Files.list(folder)) {
            return beside.filter(file -> MessageFile.isNamed(file.toString()) && Files.isRegularFile(file))
                    .sorted()
                    .map(file -> path.resolveSibling(file.getFileName()))
                    .toList();
        }
    }

    /** One that is no file, under a name that tells its language. */
    public static MessageFile read(Reader text, String name) {
        return new MessageFile(name, TextInput.readAll(text, name, MAX_BYTES));
    }
}
