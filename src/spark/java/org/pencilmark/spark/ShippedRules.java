package org.pencilmark.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.EngineSettings;
import org.pencilmark.format.TextInput;
import org.pencilmark.output.ShutdownDelay;
import org.slf4j.LoggerFactory;

/**
 * The user's jars, which travel to the executors, and the way to load rules from them. Each process loads them once, and
 * all its tasks share the result.
 */
final class ShippedRules<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** What this process has loaded, for the latest job alone. */
    private static final Map<UUID, Object> LOADED = new HashMap<>();

    private final UUID id = UUID.randomUUID();
    private final HashMap<String, byte[]> jars = new HashMap<>();
    private final Loading<T> loading;

    /** Loads the rules, given where each of the user's jars is in this process. */
    interface Loading<T> extends Serializable {
        T load(UnaryOperator<Path> local);
    }

    /** Loads the rules on the driver, or throws what is wrong with them. */
    ShippedRules(List<Path> paths, Loading<T> loading) {
        this.loading = loading;
        for (Path jar : paths) {
            Arguments.require(
                    jar.toString().endsWith(".jar"),
                    jar + ": Spark takes rules precompiled; run `pencilmark rules package " + jar
                            + "`, and name the jar that it writes");
            try {
                jars.put(jar.toString(), Files.readAllBytes(jar));
            } catch (IOException e) {
                throw TextInput.failure(jar, e);
            }
        }
        // The driver reads the jars where they are, so that its messages name them as the user did.
        keep(loading.load(UnaryOperator.identity()));
    }

    static ShippedRules<Pencilmark> solver(EngineSettings settings) {
        return new ShippedRules<>(
                settings.rulePaths(), local -> localized(settings, local).load());
    }

    static EngineSettings localized(EngineSettings settings, UnaryOperator<Path> local) {
        return settings.withRules(settings.rulePaths().stream().map(local).toList());
    }

    @SuppressWarnings("unchecked") // What is kept under this id came from this object's loading.
    T loaded() {
        synchronized (LOADED) {
            T known = (T) LOADED.get(id);
            return known != null ? known : keep(loadCopies());
        }
    }

    private T keep(T rules) {
        LoggerFactory.getLogger(ShippedRules.class).info("Pencilmark has loaded its rules");
        synchronized (LOADED) {
            LOADED.clear();
            LOADED.put(id, rules);
        }
        return rules;
    }

    private T loadCopies() {
        try {
            return ShutdownDelay.during(this::loadFromTemporaryFolder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private T loadFromTemporaryFolder() throws IOException {
        Path folder = Files.createTempDirectory("pencilmark");
        try {
            Map<Path, Path> copies = new HashMap<>();
            for (Map.Entry<String, byte[]> jar : jars.entrySet()) {
                copies.put(Path.of(jar.getKey()), Files.write(folder.resolve(copies.size() + ".jar"), jar.getValue()));
            }
            return loading.load(jar -> copies.getOrDefault(jar, jar));
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }
}
