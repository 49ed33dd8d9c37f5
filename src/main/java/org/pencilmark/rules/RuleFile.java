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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.PencilmarkException;

/**
 * The text of a rule file.
 *
 * @param label how messages name the file
 */
public record RuleFile(String label, String text) {
    /** The limit on a rule file, and on its examples. */
    public static final int MOST_BYTES = 1 << 20;

    private static final int DEEPEST_FOLDER = 16;
    private static final Pattern NO_CODE =
            Pattern.compile("/\\*.*?\\*/|//[^\n]*|\"(?:[^\"\\\\\n]++|\\\\.)*+\"", Pattern.DOTALL);

    /** The rule files at or under the paths, each once, in a fixed order. */
    public static List<RuleFile> under(List<Path> paths) {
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

    /** The text with blanks for its comments and underscores for its strings, so that offsets stay the same. */
    String code() {
        return NO_CODE.matcher(text)
                .replaceAll(found -> (found.group().startsWith("/") ? " " : "_")
                        .repeat(found.group().length()));
    }

    /** Whether this is the built-in file with that label, in a checkout of the project. */
    boolean standsFor(String builtIn) {
        return Path.of(label).toAbsolutePath().normalize().endsWith(builtIn);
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
