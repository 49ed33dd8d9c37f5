package org.pencilmark.rules.pack;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.TextInput;
import org.pencilmark.language.MessageFile;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.SyntaxTree;

/**
 * A rule file that was found on disk or in a jar.
 *
 * @param jar the jar that it came in, if any
 */
public record RuleFile(SyntaxTree tree, @Nullable RuleJar jar) {
    /** The limit on a rule file, and on its examples. */
    private static final int MAX_BYTES = 1 << 20;

    private static final int MAX_FOLDER_DEPTH = 16;

    /** How messages name the file. */
    public String label() {
        return tree.label();
    }

    public String text() {
        return tree.text();
    }

    static List<SyntaxTree> trees(List<RuleFile> files) {
        return files.stream().map(RuleFile::tree).toList();
    }

    /** The rule files at or under the paths, or in the jars among them, each once, in a fixed order. */
    public static List<RuleFile> under(List<Path> paths) {
        Map<Path, List<RuleFile>> files = new LinkedHashMap<>();
        for (Path path : paths) {
            try {
                for (Path file : list(path)) {
                    files.putIfAbsent(
                            file.toRealPath(), RuleJar.isJar(file) ? RuleJar.read(file) : List.of(read(file)));
                }
            } catch (IOException e) {
                throw TextInput.failure(path, e);
            } catch (UncheckedIOException e) {
                throw TextInput.failure(path, Objects.requireNonNull(e.getCause()));
            }
        }
        List<RuleFile> all = files.values().stream().flatMap(List::stream).toList();
        Set<String> labels = new HashSet<>();
        for (RuleFile file : all) {
            if (file.jar != null && !labels.add(file.label())) {
                throw new PencilmarkException(Words.printable(file.label())
                        + ": two jars were packaged under this name; load one, or package one with another --id");
            }
        }
        return all;
    }

    /** Rules that are in no file. Messages call them by the name. */
    public static RuleFile read(Reader text, String name) {
        return new RuleFile(SyntaxTree.read(name, TextInput.readAll(text, name, MAX_BYTES)), null);
    }

    private static RuleFile read(Path file) throws IOException {
        return new RuleFile(SyntaxTree.read(file.normalize().toString(), TextInput.readAll(file, MAX_BYTES)), null);
    }

    /** Where a rule file's examples are kept. */
    public static String examplesOf(String ruleFile) {
        return (isDrl(ruleFile) ? ruleFile.substring(0, ruleFile.length() - ".drl".length()) : ruleFile) + ".examples";
    }

    /** The text of the examples beside it, in its folder or its jar. */
    public Optional<String> examples() {
        String file = examplesOf(label());
        if (jar != null) {
            return jar.source(file);
        }
        try {
            return Files.exists(Path.of(file))
                    ? Optional.of(TextInput.readAll(Path.of(file), MAX_BYTES))
                    : Optional.empty();
        } catch (IOException e) {
            throw TextInput.failure(file, e);
        }
    }

    static boolean isDrl(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".drl");
    }

    private static List<Path> list(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return MessageFile.isNamed(path.toString()) ? List.of() : List.of(path);
        }
        List<Path> found = walk(path, RuleFile::isDrl);
        if (found.isEmpty() && walk(path, MessageFile::isNamed).isEmpty()) {
            throw new PencilmarkException(path + ": this folder holds no rule file; their names end in .drl");
        }
        return found;
    }

    /** The files at or under a path whose names pass a test, in a fixed order and without the hidden ones. */
    public static List<Path> walk(Path path, Predicate<String> wanted) throws IOException {
        try (Stream<Path> all = Files.walk(path, MAX_FOLDER_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> wanted.test(file.toString())
                            && isVisible(path.relativize(file))
                            && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    /** Hidden files and folders belong to editors and version control. */
    private static boolean isVisible(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .noneMatch(part -> part.toString().startsWith("."));
    }

    /** Whether this is the built-in file with that label, in a checkout of the project. */
    boolean replaces(String builtIn) {
        return jar == null && Path.of(label()).toAbsolutePath().normalize().endsWith(builtIn);
    }
}
