package org.pencilmark.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Writes files whole or not at all: each goes to a draft beside it, which is then renamed. No draft is left behind. */
public final class WholeFiles {
    private WholeFiles() {}

    /** None of the files appears until all of their drafts are written. */
    public static void write(Map<Path, byte[]> files) throws IOException {
        ShutdownDelay.during(() -> {
            writeAndRename(files);
            return files;
        });
    }

    private static void writeAndRename(Map<Path, byte[]> files) throws IOException {
        Map<Path, Path> drafts = new HashMap<>();
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                Path draft = file.getKey().resolveSibling(".pencilmark-" + UUID.randomUUID() + ".tmp");
                drafts.put(draft, file.getKey());
                Files.write(draft, file.getValue());
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (Path draft : drafts.keySet()) {
                Files.deleteIfExists(draft);
            }
        }
    }
}
