import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Completes the notices of the release archive. Maven's dependency plugin has unpacked the licence files of each jar,
 * but many libraries name their copyright holder only in their manifest or their sources. What those say goes in
 * a COPYRIGHT.txt.
 */
public final class SourceNotices {
    private static final Pattern HOLDER = Pattern.compile("(?i)copyright +(\\(c\\) +)?\\d{4}");
    private static final Pattern NOTICE_FILE = Pattern.compile("(.*/)?(LICENSE|NOTICE)[^/]*");
    private static final Pattern FIRST_COMMENT = Pattern.compile("(?s)\\s*(/\\*.*?\\*/|(//[^\n]*\n)++)");

    private SourceNotices() {}

    /** Takes the libraries' class path, the folder of their source jars, the folder of notices, and the BSD terms. */
    public static void main(String[] args) throws IOException {
        String bsdTerms = Files.readString(Path.of(args[3]));
        for (String entry : args[0].split(File.pathSeparator)) {
            if (!entry.endsWith(".jar")) {
                continue;
            }
            Path jar = Path.of(entry);
            String library = jar.getFileName().toString().replaceFirst("-[\\d.]+\\.jar$", "");
            Set<String> notices = inSources(Path.of(args[1], library + "-sources.jar"));
            notices.addAll(inManifest(jar));
            write(Path.of(args[2], library, "COPYRIGHT.txt"), String.join("\n\n", notices), bsdTerms);
        }
    }

    /** The licence files, and each different comment at the head of a file that names a holder. */
    private static Set<String> inSources(Path sources) throws IOException {
        Set<String> notices = new TreeSet<>();
        if (Files.exists(sources)) {
            try (JarFile jar = new JarFile(sources.toFile())) {
                for (JarEntry entry : Collections.list(jar.entries())) {
                    String text = text(jar.getInputStream(entry).readAllBytes());
                    Matcher comment = FIRST_COMMENT.matcher(text);
                    if (NOTICE_FILE.matcher(entry.getName()).matches()) {
                        notices.add(text);
                    } else if (comment.lookingAt()
                            && HOLDER.matcher(comment.group()).find()) {
                        notices.add(comment.group().strip());
                    }
                }
            }
        }
        return notices;
    }

    private static List<String> inManifest(Path library) throws IOException {
        try (JarFile jar = new JarFile(library.toFile())) {
            Manifest manifest = jar.getManifest();
            String notice =
                    manifest == null ? null : manifest.getMainAttributes().getValue("Bundle-Copyright");
            return notice == null ? List.of() : List.of(notice);
        }
    }

    /** The BSD licence asks that its terms go with the notice, and some sources only refer to them. */
    private static void write(Path file, String notices, String bsdTerms) throws IOException {
        if (!notices.isEmpty()) {
            boolean lacksTerms = notices.contains("BSD") && !notices.contains("Redistribution and use");
            Files.createDirectories(file.getParent());
            Files.writeString(file, notices + "\n" + (lacksTerms ? "\n" + bsdTerms : ""));
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
}
