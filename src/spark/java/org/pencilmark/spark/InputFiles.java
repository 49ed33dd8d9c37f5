package org.pencilmark.spark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** The files that the inputs name, each once and in order, on any of Hadoop's file systems. */
final class InputFiles {
    private static final byte[] PARQUET = "PAR1".getBytes(StandardCharsets.US_ASCII);

    private final Map<Path, String> labels = new LinkedHashMap<>();
    private final boolean parquet;

    /** Each input is a file, a folder or a pattern. */
    InputFiles(List<String> inputs, Configuration hadoop) throws IOException {
        for (String input : inputs) {
            if (input.isEmpty() || input.equals("-")) {
                throw new PencilmarkException("Spark reads files, and not standard input; name a file or a folder");
            }
            Path path = new Path(input);
            FileSystem system = path.getFileSystem(hadoop);
            Map<Path, String> found = new LinkedHashMap<>();
            if (system.exists(path)) {
                add(system, system.getFileStatus(path), input, found);
            } else {
                for (FileStatus match : Objects.requireNonNullElse(system.globStatus(path), new FileStatus[0])) {
                    add(system, match, match.getPath().toString().replaceFirst("^file:", ""), found);
                }
            }
            if (found.isEmpty()) {
                throw new PencilmarkException(Words.printable(
                        input + ": no such file. Spark passes over those whose names start with _ or a dot"));
            }
            found.forEach(labels::putIfAbsent);
        }
        Path first = labels.keySet().iterator().next();
        try (InputStream in = first.getFileSystem(hadoop).open(first)) {
            parquet = Arrays.equals(in.readNBytes(PARQUET.length), PARQUET);
        }
    }

    private static void add(FileSystem system, FileStatus status, String label, Map<Path, String> found)
            throws IOException {
        if (status.getPath().getName().matches("[._].*") && status.isFile()) {
            return;
        }
        if (status.isFile()) {
            found.put(status.getPath(), label);
            return;
        }
        FileStatus[] children =
                system.listStatus(status.getPath(), child -> !child.getName().matches("[._].*"));
        Arrays.sort(children);
        for (FileStatus child : children) {
            add(system, child, label.replaceFirst("/*$", "/") + child.getPath().getName(), found);
        }
    }

    /** The first file decides for all. */
    boolean areParquet() {
        return parquet;
    }

    /** How results name each file. */
    Map<Path, String> labels() {
        return labels;
    }

    /** The paths, escaped, since Spark reads each as a glob pattern. */
    String[] patterns() {
        return labels.keySet().stream()
                .map(path -> path.toString().replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0"))
                .toArray(String[]::new);
    }
}
