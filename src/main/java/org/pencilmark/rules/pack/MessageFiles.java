package org.pencilmark.rules.pack;

import java.io.File;
import java.io.IOException;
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
        File folder = path.toAbsolutePath().resolveSibling("").toFile();
        String[] beside = RuleJar.isJar(path) ? null : folder.list((parent, name) -> MessageFile.isNamed(name));
        return beside == null
                ? List.of()
                : Stream.of(beside)
                        .sorted()
                        .map(path::resolveSibling)
                        .filter(Files::isRegularFile)
                        .toList();
    }
}
