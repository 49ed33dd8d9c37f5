package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.testing.Grids;

class PictureCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aStepIsChosenByItsNumberOrByItsTechnique() {
        String line = Call.of("solve --explain puzzles/x-wing.sdk")
                .out()
                .lines()
                .filter(any -> any.contains(". X-Wing:"))
                .findFirst()
                .orElseThrow();

        Call named = Call.of("export --as svg --step x-wing puzzles/x-wing.sdk");

        assertThat(named.out()).contains(">X-Wing<", "badge removed");
        assertThat(Call.of("export --as svg --step "
                        + line.substring(0, line.indexOf('.')).strip() + " puzzles/x-wing.sdk"))
                .isEqualTo(named);
    }

    @Test
    void aSolutionFillsEveryCell() {
        String svg = Call.of("export --as svg --solution " + Grids.SMALL).out();

        assertThat(Pattern.compile("class=\"digit entered\"[^>]*>(\\d)")
                        .matcher(svg)
                        .results()
                        .map(digit -> digit.group(1)))
                .containsExactly("243341412213".split(""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --as svg --step 99 1.....2..3.....4        | --step takes 1 to 12
            --as svg --step x-wing 1.....2..3.....4    | no step is "x-wing"; this solve uses
            --as svg --solution ................       | several solutions
            --as svg --solution 11..............       | no solution to draw
            --as svg --solution --step 1 1.....2..3.....4 | not both
            --as sdk --step 1 1.....2..3.....4         | go with --as svg
            """)
    void whatCannotBeDrawnIsRefusedWithNothingWritten(String arguments, String error) {
        Call call = Call.of("export " + arguments);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(error);
    }

    @Test
    void theWalkThroughIsWrittenBesideTheUsualOutput() throws IOException {
        Path page = folder.resolve("steps.html");

        Call call = Call.of("solve --explain --html " + page + " puzzles/x-wing.sdk");

        assertThat(call).isEqualTo(Call.of("solve --explain puzzles/x-wing.sdk"));
        assertThat(Files.readString(page))
                .contains("8 fits only in rows 3 and 6")
                .doesNotContain("http://", "https://");
    }

    @Test
    void theWalkThroughNeverReplacesItsPuzzle() throws IOException {
        Path puzzle = Files.writeString(folder.resolve("small.sdk"), Grids.SMALL);

        assertThat(Call.of("solve --html " + puzzle + " " + puzzle).err()).contains("would replace");
        assertThat(puzzle).hasContent(Grids.SMALL);
    }

    @Test
    void noWalkThroughIsWrittenOfSeveralPuzzlesOrOfNone() {
        Call several = Call.of("solve --html " + folder.resolve("a.html") + " puzzles/mixed.sdm");
        Call none = Call.of("solve --html " + folder.resolve("b.html") + " 12345");

        assertThat(several.err()).contains("--html takes one puzzle");
        assertThat(List.of(several.status(), none.status())).containsOnly(2);
        assertThat(folder).isEmptyDirectory();
    }
}
