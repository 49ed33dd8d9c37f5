package org.pencilmark.rules.pack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.pencilmark.language.MessageFile;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleIndex;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.syntax.SyntaxTree;

/** Makes a {@link RuleJar}, which is a KJAR too, with one rule base that bears the artifact's name. */
public final class RulePackager {
    private static final Pattern COORDINATES = Pattern.compile("\\w[\\w.-]*:(\\w[\\w.-]*):\\w[\\w.-]*");
    private static final String KMODULE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <kmodule xmlns="http://www.drools.org/xsd/kmodule">
              <kbase name="NAME">
                <ksession name="NAME"/>
              </kbase>
            </kmodule>
            """;

    private final String coordinates;
    private final String name;
    private final String build = RuleModule.builtIn().index().build();

    /**
     * What was made.
     *
     * @param files the rule files in it, as messages will name them
     * @param notes which built-in rules they will replace
     */
    @SuppressWarnings("ArrayRecordComponent") // Only handed on, never compared.
    public record Packaged(byte[] jar, List<String> files, int rules, List<String> notes) {}

    /** The coordinates are Maven's group:artifact:version. */
    public RulePackager(String coordinates) {
        Matcher parts = COORDINATES.matcher(coordinates);
        if (!parts.matches()) {
            throw new PencilmarkException("--id takes a group, an artifact and a version, such as"
                    + " com.example:my-rules:1.0, not " + Words.quote(coordinates));
        }
        this.coordinates = coordinates;
        name = parts.group(1);
    }

    /** Whether the file is a jar that some version of this class made, and not a library or anything else. */
    public static boolean isRuleJar(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(RuleJar.DESCRIPTOR) != null;
        } catch (ZipException notAZip) {
            return false;
        }
    }

    /** Packages a rule file, a folder of them, or the sources in an earlier jar; or throws what is wrong with them. */
    public Packaged pack(Path path) {
        List<RuleFile> given = RuleFile.under(List.of(path));
        if (given.isEmpty()) {
            throw new PencilmarkException(path + ": there is no rule file to package; their names end in .drl");
        }
        Map<String, byte[]> sources = new TreeMap<>();
        for (MessageFile messages : MessageFiles.of(List.of(path), given)) {
            messages.check();
            sources.put(RuleJar.SOURCES + within(path, messages.label()), utf8(messages.text()));
        }
        List<SyntaxTree> files = new ArrayList<>();
        for (RuleFile file : given) {
            String found = within(path, file.label());
            String within = RuleFile.isDrl(found) ? found : found + ".drl";
            files.add(SyntaxTree.read(name + RuleJar.JAR_SEPARATOR + within, file.text()));
            sources.put(RuleJar.SOURCES + within, utf8(file.text()));
            file.examples().ifPresent(text -> sources.put(RuleJar.SOURCES + RuleFile.examplesOf(within), utf8(text)));
        }
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put("META-INF/MANIFEST.MF", utf8("Manifest-Version: 1.0\r\n\r\n"));
        try {
            entries.putAll(compile(files));
        } catch (PencilmarkException e) {
            // Once more, for messages that name the files which the author can open.
            compile(RuleFile.trees(given));
            throw e;
        }
        List<RuleInfo> rules = RuleModule.of(entries).index().rules();
        entries.put(RuleJar.INDEX, entries.remove(RuleIndex.PATH));
        entries.put("META-INF/kmodule.xml", utf8(KMODULE.replace("NAME", name)));
        entries.putAll(sources);
        // Last, so that a jar which is cut short has none.
        entries.put(
                RuleJar.DESCRIPTOR,
                utf8("format=" + RuleJar.FORMAT + "\nname=" + name + "\nfiles=" + files.size() + "\nbuild=" + build
                        + "\nseal=" + RuleJar.checksum(build, entries) + "\n"));
        return new Packaged(
                Zip.toBytes(entries),
                files.stream().map(SyntaxTree::label).toList(),
                rules.size(),
                replacements(rules).notes());
    }

    /** Also checks that the rules can stand beside the built-in ones that they do not replace. */
    private Map<String, byte[]> compile(List<SyntaxTree> files) {
        Map<String, byte[]> compiled = RuleCompiler.compileGuarded(files, coordinates, build);
        replacements(RuleModule.of(compiled).index().rules()).requireDistinctNames(files);
        return compiled;
    }

    private static Replacements replacements(List<RuleInfo> rules) {
        return new Replacements(RuleModule.builtIn().index().rules(), rules, rule -> false);
    }

    private static String within(Path given, String label) {
        if (RuleJar.isJar(given)) {
            return RuleJar.within(label);
        }
        Path own = Path.of(label).toAbsolutePath().normalize();
        Path folder = Files.isDirectory(given) ? given.toAbsolutePath().normalize() : own.resolveSibling("");
        return folder.relativize(own).toString().replace('\\', '/');
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
