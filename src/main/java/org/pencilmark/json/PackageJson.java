package org.pencilmark.json;

import java.nio.file.Path;
import java.util.List;

/** What {@code rules package} made, as one JSON object and a line feed. */
public final class PackageJson {
    private PackageJson() {}

    public static String packaged(Path jar, String id, List<String> files, int rules) {
        return Json.line(json -> {
            json.out.writeStringField("jar", jar.toString());
            json.out.writeStringField("id", id);
            json.strings("files", files);
            json.out.writeNumberField("rules", rules);
        });
    }
}
