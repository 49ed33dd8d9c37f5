package org.pencilmark.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class WholeFilesTest {
    private static final int SIZE = 1 << 24;

    @TempDir
    Path folder;

    /** Writes one large file over and over, so that a signal all but surely comes during a write. */
    public static void main(String[] args) throws IOException {
        Map<Path, byte[]> file = Map.of(Path.of(args[0]), new byte[SIZE]);
        while (true) {
            WholeFiles.write(file);
            System.out.println("written");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesTheWholeFileAndNoDraft() throws IOException, InterruptedException {
        Path file = folder.resolve("large");
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        WholeFilesTest.class.getName(),
                        file.toString())
                .start();
        try {
            assertThat(writer.inputReader().readLine()).isEqualTo("written");
        } finally {
            writer.toHandle().destroy();
        }

        assertThat(writer.waitFor()).isEqualTo(143);
        assertThat(folder.toFile().list()).containsExactly("large");
        assertThat(Files.size(file)).isEqualTo(SIZE);
    }

    @Test
    void ifOneFileCannotBeWrittenNoneIs() {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(folder.resolve("first"), new byte[1]);
        files.put(folder.resolve("missing/second"), new byte[1]);

        assertThatIOException().isThrownBy(() -> WholeFiles.write(files));
        assertThat(folder).isEmptyDirectory();
    }
}
