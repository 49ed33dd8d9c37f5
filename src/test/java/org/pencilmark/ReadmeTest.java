package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.Grids;

class ReadmeTest {
    @TempDir
    Path folder;

    private static List<String> blocks(String file, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of(file)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theEmbeddingExampleCompilesAndRuns() throws IOException, InterruptedException {
        String lines = blocks("README.md", "java").get(0);
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                "import org.pencilmark.*; import org.pencilmark.puzzle.*;\npublic class Example { public static void main(String[] args) {\n"
                        + lines + "}}");
        String classPath = System.getProperty("java.class.path");
        assertThat(lines.lines()).hasSizeLessThanOrEqualTo(5);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
                .isZero();

        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Process run = new ProcessBuilder(java.toString(), "-cp", folder + File.pathSeparator + classPath, "Example")
                .redirectErrorStream(true)
                .start();
        String output = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(run.waitFor()).isZero();
        assertThat(output).contains(", so r").endsWith(Grids.digits("1243342143122134") + System.lineSeparator());
    }

    @Test
    void theRulesThatTheReadmeShowsAreThoseThatRun() throws IOException {
        List<String> shown = blocks("README.md", "drl");

        assertThat(Files.readString(Path.of("rules/sudoku/fish/x-wing.drl"))).contains(shown.get(0));
        assertThat(Files.readString(Path.of("rules/sudoku/constraints/lines/thermo.drl")))
                .contains(shown.get(1));
    }

    @Test
    void theManualsOwnRuleCompilesFiresAndIsSound() throws IOException {
        Path file = Files.writeString(
                folder.resolve("twins.drl"), blocks("docs/rules.md", "drl").get(0));
        Result result = Pencilmark.builder()
                .rules(file)
                .only("singles", "twins")
                .build()
                .steps(Grids.parse("34" + ".".repeat(14)));

        assertThat(result.steps()).map(Step::technique).contains("twins");
        assertThat(result.faults()).isEmpty();
    }

    @Test
    void everySamplePuzzleHasOneSolution() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("puzzles"))) {
            assertThat(files.filter(Files::isRegularFile).flatMap(new PuzzleReader()::read))
                    .isNotEmpty()
                    .allMatch(entry -> entry instanceof Entry.Valid valid
                            && Grids.DEFAULT.solve(valid.puzzle()).status() == Status.SOLVED);
        }
    }
}
