package org.pencilmark.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.cli.Main;

/** Each test starts a JVM with a small heap. */
class HeapTest {
    private static final String ADVICE = "allow more with PENCILMARK_OPTS=-Xmx4g";

    @TempDir
    Path folder;

    /** Grows until it is stopped; and then, with the heap still full, does some work that keeps nothing. */
    static final class Hoarder {
        private Hoarder() {}

        public static void main(String[] args) {
            List<long[]> hoard = new ArrayList<>();
            Deadline growing = new Deadline(null);
            try {
                while (hoard.add(new long[1000])) {
                    growing.check();
                }
            } catch (Heap.TooSmall stopped) {
                System.out.println("stopped");
            }
            Deadline modest = new Deadline(null);
            for (int pass = 0; pass < 3; pass++) {
                System.gc();
                modest.check();
            }
            System.out.println(hoard.isEmpty() ? "empty" : "spared");
        }
    }

    private static String run(int megabytes, Class<?> main, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + megabytes + "m",
                "-Xmn8m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("input.txt"), text).toString();
    }

    @Test
    void workThatGrowsIsStoppedBeforeTheHeapIsFullAndOtherWorkIsSpared() throws IOException {
        assertThat(run(128, Hoarder.class)).containsSubsequence("stopped", "spared");
    }

    @Test
    void anEngineThatWouldNotFitIsRefusedWithItsSize() throws IOException {
        assertThat(run(128, Main.class, "solve", "--engine", "algorithm-x", file("0 ".repeat(36 * 36))))
                .contains("out of memory: the table of algorithm-x would need about 230 MB", ADVICE)
                .doesNotContain("\tat ");
    }

    @Test
    void aFileThatDoesNotFitGivesNoStackTrace() throws IOException {
        assertThat(run(24, Main.class, "cover", file("a b c\n" + "a b\n".repeat(3_000_000))))
                .contains("out of memory", ADVICE)
                .doesNotContain("\tat ");
    }
}
