package org.pencilmark.web;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds the browsers. */
final class Programs {
    private Programs() {}

    /** The first of them that is on the PATH. */
    static Path find(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the profile \"browser\" needs " + names[0] + " on the PATH"));
    }
}
