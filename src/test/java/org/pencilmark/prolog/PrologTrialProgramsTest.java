package org.pencilmark.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pencilmark.testing.Grids;

/**
 * Whole programs of the kinds that people publish for SWI-Prolog. Beside each is what {@code swipl -q -g main -t halt}
 * 9.0.4 prints.
 */
@Timeout(60)
class PrologTrialProgramsTest {
    private static final Path FOLDER = Path.of("src/test/resources/prolog/programs");

    static List<String> programs() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".pl"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aProgramPrintsWhatSwiPrologPrints(String name) throws IOException {
        StringBuilder output = new StringBuilder();

        boolean succeeded = Grids.DEFAULT
                .prolog(output::append, output::append)
                .consult(FOLDER.resolve(name))
                .run("main");

        assertThat(output.toString().lines())
                .containsExactlyElementsOf(Files.readAllLines(FOLDER.resolve(name.replace(".pl", ".out"))));
        assertThat(succeeded).isTrue();
    }
}
