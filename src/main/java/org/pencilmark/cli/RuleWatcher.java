package org.pencilmark.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.pencilmark.rules.pack.RuleFile;

/**
 * Notices when rule files or their examples are saved. It polls, which unlike a {@code WatchService} is prompt on every
 * system, and works on network drives and with editors that save by renaming.
 */
final class RuleWatcher {
    private static final long POLL_MILLIS = 40;

    private final List<Path> paths;
    private Map<Path, List<Long>> seen;

    RuleWatcher(List<Path> paths) {
        this.paths = paths.stream()
                .flatMap(path -> Stream.of(path, Path.of(RuleFile.examplesOf(path.toString()))))
                .toList();
        seen = poll();
    }

    /** The files that were changed, added or removed, once they have stopped changing. */
    Set<Path> awaitChange() throws InterruptedException {
        Map<Path, List<Long>> last = seen;
        while (true) {
            long start = System.nanoTime();
            Map<Path, List<Long>> now = poll();
            if (now.equals(last) && !now.equals(seen)) {
                Set<Path> changed = new HashSet<>(seen.keySet());
                changed.addAll(now.keySet());
                changed.removeIf(file -> Objects.equals(now.get(file), seen.get(file)));
                seen = now;
                return changed;
            }
            last = now;
            // A large tree is polled less often, so that polling takes at most a fifth of the time.
            Thread.sleep(Math.max(POLL_MILLIS, 4 * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
        }
    }

    /** The time and the size of each rule file and of its examples. */
    private Map<Path, List<Long>> poll() {
        Map<Path, List<Long>> stamps = new HashMap<>();
        for (Path path : paths) {
            try {
                for (Path found : RuleFile.walk(path, name -> name.matches("(?is).*\\.(drl|examples)"))) {
                    File file = found.toFile();
                    stamps.put(found.normalize(), List.of(file.lastModified(), file.length()));
                }
            } catch (IOException | UncheckedIOException e) {
                // It is missing for now, as in the middle of a save.
                stamps.put(path, List.of());
            }
        }
        return stamps;
    }
}
