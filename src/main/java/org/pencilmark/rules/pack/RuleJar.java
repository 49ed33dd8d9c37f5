package org.pencilmark.rules.pack;

import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.zip.ZipException;
import org.pencilmark.format.TextInput;
import org.pencilmark.language.MessageFile;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.compile.RuleIndex;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.drools.DroolsLibraries;
import org.pencilmark.rules.syntax.SyntaxTree;

/**
 * A user's rules as {@code rules package} stores them. The descriptor and the sources are the lasting format, which every
 * later release reads. The classes beside them are used only by the build that made them.
 */
final class RuleJar {
    static final int FORMAT = 1;
    static final String DESCRIPTOR = "META-INF/pencilmark/package.properties";
    static final String SOURCES = "META-INF/pencilmark/package/";

    /** Not where the built-in index is, which a jar earlier on the class path would hide. */
    static final String INDEX = "META-INF/pencilmark/package.tsv";

    /** Between the jar's name and a file's own, in a label. */
    static final String JAR_SEPARATOR = ".jar!/";

    private final Path path;
    private final Map<String, byte[]> entries;
    private final Properties descriptor = new Properties();
    private final List<RuleFile> files;

    private RuleJar(Path path, Map<String, byte[]> entries) throws IOException {
        this.path = path;
        this.entries = entries;
        descriptor.load(new StringReader(text(DESCRIPTOR)
                .orElseThrow(() -> new PencilmarkException(
                        path + ": this is not a whole jar of rules; make one with `pencilmark rules package`"))));
        files = readFiles();
    }

    static boolean isJar(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".jar") && !Files.isDirectory(path);
    }

    /** The rule files in the jar. */
    static List<RuleFile> read(Path path) {
        try {
            return new RuleJar(path, Zip.read(path)).files;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw damaged(path);
        } catch (IOException e) {
            throw TextInput.failure(path, e);
        }
    }

    /** Changes with the build, the sources and the classes, so that no class is used with any but its own sources. */
    static String checksum(String build, Map<String, byte[]> entries) {
        Fingerprint checksum = new Fingerprint().add(build);
        new TreeMap<>(entries).forEach((name, bytes) -> {
            if (name.endsWith(".class") || name.equals(INDEX) || (name.startsWith(SOURCES) && RuleFile.isDrl(name))) {
                checksum.add(name).add(bytes);
            }
        });
        return checksum.finish();
    }

    /** The precompiled form of these files, if they are the jar's own and this build made it. */
    Optional<RuleModule> precompiled(List<RuleFile> wanted, String build) {
        if (!wanted.equals(files) || !checksum(build, entries).equals(descriptor.getProperty("seal"))) {
            return Optional.empty();
        }
        Map<String, byte[]> compiled = new HashMap<>(entries);
        compiled.put(RuleIndex.PATH, Objects.requireNonNull(entries.get(INDEX)));
        return Optional.of(RuleModule.of(compiled));
    }

    /** Why {@link #precompiled} gave nothing, for when there is no compiler to fall back on. */
    PencilmarkException outdated(String build) {
        String maker = descriptor.getProperty("build", "unknown");
        return new PencilmarkException(Words.printable(path + ": "
                + (maker.equals(build)
                        ? "it was changed after it was packaged"
                        : "it was packaged by Pencilmark " + maker + ", and this is " + build)
                + "; run this version's `pencilmark rules package` on the jar, or add the rule compiler ("
                + DroolsLibraries.COMPILER + ") to your dependencies"));
    }

    /** The text of a rule file or an example file, by its label. */
    Optional<String> source(String label) {
        return text(SOURCES + within(label));
    }

    /** The translations beside its rule files. */
    List<MessageFile> messageFiles() {
        return entries.keySet().stream()
                .filter(name -> name.startsWith(SOURCES) && MessageFile.isNamed(name))
                .sorted()
                .map(name -> new MessageFile(labelOf(name), text(name).orElseThrow()))
                .toList();
    }

    private String labelOf(String entry) {
        return descriptor.getProperty("name", "rules") + JAR_SEPARATOR + entry.substring(SOURCES.length());
    }

    /** A label without the jar's name. */
    static String within(String label) {
        return label.substring(label.indexOf(JAR_SEPARATOR) + JAR_SEPARATOR.length());
    }

    private List<RuleFile> readFiles() {
        int format = Integer.parseInt(descriptor.getProperty("format", ""));
        if (format > FORMAT) {
            throw new PencilmarkException(Words.printable(path + ": it was packaged by a later Pencilmark ("
                    + descriptor.getProperty("build") + "); use that one, or package the rules again with this one"));
        }
        List<RuleFile> found = entries.keySet().stream()
                .filter(name -> name.startsWith(SOURCES) && RuleFile.isDrl(name))
                .map(name -> SyntaxTree.read(labelOf(name), text(name).orElseThrow()))
                .map(tree -> new RuleFile(tree, this))
                .toList();
        if (found.isEmpty() || found.size() != Integer.parseInt(descriptor.getProperty("files", ""))) {
            throw damaged(path);
        }
        return found;
    }

    private Optional<String> text(String name) {
        return Optional.ofNullable(entries.get(name)).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
    }

    private static PencilmarkException damaged(Path path) {
        return new PencilmarkException(path + ": the jar is damaged; copy it again, or package its rules again");
    }
}
