package org.pencilmark.web;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds the browsers. */
final class Programs {
    private Programs() {}

    /** The first on the PATH that has one of the names. */
    static Path find(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the profile \"browser\" needs " + names[0] + " on the PATH"));
    }
}
