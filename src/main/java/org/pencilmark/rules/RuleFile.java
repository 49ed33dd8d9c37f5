package org.pencilmark.rules;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.PencilmarkException;

/**
 * The text of a rule file.
 *
 * @param label how messages name the file
 */
record RuleFile(String label, String text) {
    private static final int MOST_BYTES = 1 << 20;
    private static final int DEEPEST_FOLDER = 16;

    /** The rule files at or under the paths, each once, in a fixed order. */
    static List<RuleFile> under(List<Path> paths) {
        Map<Path, RuleFile> files = new LinkedHashMap<>();
        for (Path path : paths) {
            try {
                for (Path file : list(path)) {
                    files.putIfAbsent(
                            file.toRealPath(),
                            new RuleFile(file.normalize().toString(), TextInput.readAll(file, MOST_BYTES)));
                }
            } catch (IOException e) {
                throw TextInput.failure(path, e);
            } catch (UncheckedIOException e) {
                throw TextInput.failure(path, Objects.requireNonNull(e.getCause()));
            }
        }
        return List.copyOf(files.values());
    }

    private static List<Path> list(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> all = Files.walk(path, DEEPEST_FOLDER, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = all.filter(file -> isRuleFile(path.relativize(file)) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new PencilmarkException(path + ": this folder holds no rule file; their names end in .drl");
            }
            return found;
        }
    }

    /** Hidden files and folders belong to editors and version control. */
    private static boolean isRuleFile(Path relative) {
        return relative.toString().toLowerCase(Locale.ROOT).endsWith(".drl")
                && StreamSupport.stream(relative.spliterator(), false)
                        .noneMatch(part -> part.toString().startsWith("."));
    }

    /** The line, from 1, that holds the character at an offset. */
    int lineAt(int offset) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(0, offset))
                        .filter(c -> c == '\n')
                        .count();
    }

    /** Such as {@code x-wing.drl:12}; just the file if the line is not known. */
    String at(int line) {
        return line > 0 ? label + ":" + line : label;
    }
}
