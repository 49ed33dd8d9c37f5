package org.pencilmark.rules.pack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pencilmark.output.WholeFiles;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.syntax.SyntaxTree;

/**
 * Keeps users' compiled rules between runs, keyed by their text and by this build. It is only an optimisation: a damaged
 * entry is rebuilt, and a folder that cannot be written is ignored.
 */
final class RuleCache {
    private static final int MAX_ENTRIES = 1000;

    private final Path folder;

    RuleCache(@Nullable Path folder) {
        this.folder = folder != null ? folder : defaultFolder();
    }

    private static Path defaultFolder() {
        String own = System.getenv("PENCILMARK_CACHE");
        if (own != null && !own.isEmpty()) {
            return Path.of(own);
        }
        String shared = System.getenv("XDG_CACHE_HOME");
        return shared != null && !shared.isEmpty()
                ? Path.of(shared, "pencilmark")
                : Path.of(System.getProperty("user.home"), ".cache", "pencilmark");
    }

    RuleModule load(List<SyntaxTree> files, String build) {
        String key = new Fingerprint().add(build).add(files).finish();
        Path entry = folder.resolve("rules-" + key + ".jar");
        return RuleModule.of(read(entry).orElseGet(() -> {
            Map<String, byte[]> compiled =
                    RuleCompiler.compileGuarded(files, "pencilmark.user:rules-" + key + ":1", build);
            write(entry, compiled);
            return compiled;
        }));
    }

    /** The zip format checks each file's bytes, and a checksum of the names shows that none is missing. */
    private static Optional<Map<String, byte[]>> read(Path entry) {
        Map<String, byte[]> files;
        try {
            files = Zip.read(entry);
        } catch (IOException e) {
            return Optional.empty();
        }
        byte[] checksum = files.remove("seal");
        return checksum != null && Arrays.equals(checksum, checksum(files)) ? Optional.of(files) : Optional.empty();
    }

    private static byte[] checksum(Map<String, byte[]> files) {
        Fingerprint names = new Fingerprint();
        new TreeSet<>(files.keySet()).forEach(names::add);
        return names.finish().getBytes(StandardCharsets.UTF_8);
    }

    /** An entry appears whole or not at all, so processes may share the folder. */
    private void write(Path entry, Map<String, byte[]> files) {
        try {
            Files.createDirectories(folder);
            Map<String, byte[]> stored = new TreeMap<>(files);
            stored.put("seal", checksum(files));
            WholeFiles.write(Map.of(entry, Zip.toBytes(stored)));
            dropOldest();
        } catch (IOException e) {
            // The rules are then compiled again on the next run.
        }
    }

    private void dropOldest() throws IOException {
        // The times are read once, since another process may delete an entry while they are sorted.
        Map<Path, Long> written = new HashMap<>();
        try (DirectoryStream<Path> entries =
                Files.newDirectoryStream(folder, "rules-" + "[0-9a-f]".repeat(32) + ".jar")) {
            entries.forEach(file -> written.put(file, file.toFile().lastModified()));
        }
        List<Path> newestFirst = new ArrayList<>(written.keySet());
        newestFirst.sort(Comparator.comparing(written::get, Comparator.reverseOrder()));
        for (Path old : newestFirst.subList(Math.min(MAX_ENTRIES, newestFirst.size()), newestFirst.size())) {
            Files.deleteIfExists(old);
        }
    }
}
