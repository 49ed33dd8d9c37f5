package org.pencilmark.format;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.PencilmarkException;

/** Files and folders on the class path as paths, so that what lies beside them can be found as it is on a disk. */
public final class Resources {
    private Resources() {}

    /** A jar that holds the resource stays open, as it does in its class loader. */
    public static Path path(@Nullable URL resource) {
        if (resource == null) {
            throw new PencilmarkException(
                    "the resource was not found; its name starts from the package of the class that is asked, unless it starts with /");
        }
        try {
            URI uri = resource.toURI();
            if (uri.getScheme().equals("jar")) {
                open(uri);
            }
            return Path.of(uri);
        } catch (IOException e) {
            throw TextInput.failure(resource, e);
        } catch (URISyntaxException | FileSystemNotFoundException | IllegalArgumentException e) {
            throw new PencilmarkException(resource + ": this is neither a file nor in a jar; pass a Reader for it", e);
        }
    }

    private static void open(URI inJar) throws IOException {
        try {
            FileSystems.newFileSystem(inJar, Map.of());
        } catch (FileSystemAlreadyExistsException e) {
            // An earlier resource was in the same jar.
        }
    }
}
