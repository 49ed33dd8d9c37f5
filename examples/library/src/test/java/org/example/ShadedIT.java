package org.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The application and the library in one jar. */
@Timeout(120)
class ShadedIT {
    private static final Path SHADED = Path.of("target/rater.jar");
    private static final String[] ARGUMENTS = {"src/test/resources/puzzles.sdm", LibraryTest.JAR.toString()};

    private static void check(List<?> lines) {
        assertThat(lines)
                .map(Object::toString)
                .satisfiesExactly(
                        first -> assertThat(first).endsWith("puzzles.sdm:1: SOLVED with hidden-single"),
                        second -> assertThat(second).contains("puzzles.sdm:2: ", "is not a puzzle"));
    }

    @Test
    void itRunsAsAProgram() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-jar", SHADED.toString(), ARGUMENTS[0], ARGUMENTS[1]).start();

        check(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList());
        assertThat(process.waitFor()).isZero();
    }

    /** The thread's own loader holds another copy of Drools, as a host's might. */
    @Test
    void itRunsAsAPlugInUnderALoaderOfItsOwn() throws IOException, ReflectiveOperationException {
        ClassLoader host = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader plugIn =
                new URLClassLoader(new URL[] {SHADED.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            check((List<?>) plugIn.loadClass(Rater.class.getName())
                    .getMethod("rate", String[].class)
                    .invoke(null, (Object) ARGUMENTS));
        }
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(host);
    }
}
