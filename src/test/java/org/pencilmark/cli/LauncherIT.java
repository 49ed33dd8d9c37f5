package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.testing.Grids;

/** Starts the packaged jar as users do. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final Path LAUNCHER = Path.of("pencilmark").toAbsolutePath();

    @TempDir
    Path folder;

    private Process start(Path launcher, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
    }

    @Test
    void runsFromAnyFolderThroughALink() throws IOException, InterruptedException {
        Files.copy(Path.of("puzzles/x-wing.sdk"), folder.resolve("my puzzle.sdk"));
        Process process = start(
                Files.createSymbolicLink(folder.resolve("link"), LAUNCHER), "solve", "--explain", "my puzzle.sdk");

        assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).contains("X-Wing: In columns 1 and 4");
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("errors")).isEmptyFile();
    }

    @Test
    void readsAFileThatIsReallyAPipe() throws IOException, InterruptedException {
        Process process = start(Path.of("bash"), "-c", "\"$0\" count <(echo " + Grids.SMALL + ")", LAUNCHER.toString());

        assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).endsWith(": 1 solution\n");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void anEasyPuzzleLoadsNoDearRule() throws IOException, InterruptedException {
        assertThat(classesLoadedToSolve("puzzles/x-wing.sdk"))
                .contains(" pencilmark.sudoku.fish.")
                .doesNotContainPattern(" pencilmark\\.sudoku\\.(links|chains|sets|forcing|uniqueness)\\.");
    }

    @Test
    void aSolveThatNeedsNeitherLoadsNoSatSolverAndNoIntegrator() throws IOException, InterruptedException {
        assertThat(classesLoadedToSolve(Grids.HARD))
                .contains("org.pencilmark.search.dlx.Dlx")
                .doesNotContain(" org.sat4j.", " org.apache.commons.math3.");
    }

    private static String classesLoadedToSolve(String puzzle) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(LAUNCHER.toString(), "solve", puzzle);
        command.environment().put("PENCILMARK_OPTS", "-Xlog:class+load");
        Process process = command.redirectErrorStream(true).start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return log;
    }

    @Test
    void stopsQuietlyWhenItsReaderLeaves() throws IOException, InterruptedException {
        Files.write(folder.resolve("many.sdm"), Collections.nCopies(100_000, Grids.EASY));
        Process process = start(LAUNCHER, "solve", "many.sdm");
        assertThat(process.getInputStream().read()).isPositive();
        process.getInputStream().close();

        assertThat(process.waitFor()).isEqualTo(141);
        assertThat(folder.resolve("errors")).isEmptyFile();
    }

    @Test
    void aSignalLeavesOnlyWholeLines() throws IOException, InterruptedException {
        Files.write(folder.resolve("many.sdm"), Collections.nCopies(100_000, Grids.EASY));
        Process process = start(LAUNCHER, "solve", "--json", "--explain", "many.sdm");
        byte[] start = process.getInputStream().readNBytes(100_000);
        process.toHandle().destroy();
        String output = new String(start, StandardCharsets.UTF_8)
                + new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).isNotZero();
        assertThat(output).endsWith("}\n");
        assertThat(new Call(0, output, "").json())
                .allMatch(result -> result.get("status").asText().equals("solved"));
    }
}
