package org.pencilmark.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.pencilmark.author.Workbench;

/**
 * Notices when rule files or their examples are saved. It polls, which unlike a {@code WatchService} is prompt on every
 * system, and works on network drives and with editors that save by renaming.
 */
final class RuleWatcher {
    private static final long POLL_MILLIS = 40;
    private static final int DEEPEST_FOLDER = 16;

    private final List<Path> paths = new ArrayList<>();
    private Map<Path, List<Long>> seen;

    RuleWatcher(List<Path> watched) {
        for (Path path : watched) {
            paths.add(path);
            paths.add(Path.of(Workbench.examplesFile(path.toString())));
        }
        seen = look();
    }

    /** The files that were changed, added or removed, once they have stopped changing. */
    Set<Path> awaitChange() throws InterruptedException {
        Map<Path, List<Long>> last = seen;
        while (true) {
            long start = System.nanoTime();
            Map<Path, List<Long>> now = look();
            if (now.equals(last) && !now.equals(seen)) {
                Set<Path> changed = new HashSet<>(seen.keySet());
                changed.addAll(now.keySet());
                changed.removeIf(file -> Objects.equals(now.get(file), seen.get(file)));
                seen = now;
                return changed;
            }
            last = now;
            // In a large tree, looking takes no more than a fifth of the time.
            Thread.sleep(Math.max(POLL_MILLIS, 4 * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
        }
    }

    private Map<Path, List<Long>> look() {
        Map<Path, List<Long>> stamps = new HashMap<>();
        for (Path path : paths) {
            try (Stream<Path> all = Files.walk(path, DEEPEST_FOLDER, FileVisitOption.FOLLOW_LINKS)) {
                all.filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(drl|examples)"))
                        .forEach(file -> stamps.put(
                                file.normalize(),
                                List.of(
                                        file.toFile().lastModified(),
                                        file.toFile().length())));
            } catch (IOException | UncheckedIOException e) {
                // Missing for now, as in the middle of a save.
                stamps.put(path, List.of());
            }
        }
        return stamps;
    }
}
