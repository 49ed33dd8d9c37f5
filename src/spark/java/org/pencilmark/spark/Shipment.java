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
import org.jspecify.annotations.Nullable;
import org.pencilmark.cli.RemoteCall;
import org.pencilmark.cli.RemoteWork;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.PencilmarkException;
import org.slf4j.LoggerFactory;

/** What travels to the executors: the arguments and the user's jars. Each process loads the rules from it once. */
final class Shipment implements Serializable {
    private static final long serialVersionUID = 1L;

    private static @Nullable UUID loadedId;
    private static @Nullable RemoteWork loaded;

    private final UUID id = UUID.randomUUID();
    private final String[] arguments;
    private final HashMap<String, byte[]> jars = new HashMap<>();

    Shipment(RemoteCall call) {
        arguments = call.arguments().toArray(new String[0]);
        for (Path jar : call.rules()) {
            if (!jar.toString().endsWith(".jar")) {
                throw new PencilmarkException(jar + ": Spark takes rules precompiled; run `pencilmark rules package "
                        + jar + "`, and name the jar that it writes");
            }
            try {
                jars.put(jar.toString(), Files.readAllBytes(jar));
            } catch (IOException e) {
                throw TextInput.failure(jar, e);
            }
        }
        // The driver reads the jars where they are, so that its messages name them as the user did.
        keep(id, call.open(UnaryOperator.identity()));
    }

    /** The rules of this process, which all its tasks share. */
    RemoteWork work() {
        synchronized (Shipment.class) {
            return loaded != null && id.equals(loadedId) ? loaded : keep(id, load());
        }
    }

    private static synchronized RemoteWork keep(UUID id, RemoteWork work) {
        LoggerFactory.getLogger(Shipment.class).info("Pencilmark has loaded its rules");
        loadedId = id;
        loaded = work;
        return work;
    }

    private RemoteWork load() {
        try {
            Path folder = Files.createTempDirectory("pencilmark");
            try {
                Map<Path, Path> places = new HashMap<>();
                for (Map.Entry<String, byte[]> jar : jars.entrySet()) {
                    places.put(
                            Path.of(jar.getKey()), Files.write(folder.resolve(places.size() + ".jar"), jar.getValue()));
                }
                return new JobOptions().read(List.of(arguments)).open(jar -> places.getOrDefault(jar, jar));
            } finally {
                FileUtils.deleteDirectory(folder.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
