package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.testing.Grids;

/** Starts the packaged jar as users do. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final Path LAUNCHER = Path.of("pencilmark").toAbsolutePath();

    @TempDir
    Path folder;

    private Process start(Path launcher, String... arguments) throws IOException {
        return command(launcher, arguments).start();
    }

    private ProcessBuilder command(Path launcher, String... arguments) {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile());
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

    private Call call(Map<String, String> variables, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = command(LAUNCHER, arguments);
        command.environment().putAll(variables);
        Process process = command.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Call(process.waitFor(), out, Files.readString(folder.resolve("errors")));
    }

    @ParameterizedTest
    @CsvSource({
        "_JAVA_OPTIONS, -XX:+UseG1GC",
        "JAVA_TOOL_OPTIONS, \"-XX:+UseG1GC\"",
        "JDK_JAVA_OPTIONS, @options",
        "PENCILMARK_OPTS, -XX:VMOptionsFile=options",
        "PENCILMARK_OPTS, -XX:+AggressiveHeap -Xmx256m",
        "PENCILMARK_OPTS, -Xshare:on -XX:-UseCompressedOops"
    })
    @Tag("slow")
    void theUsersOptionsForTheJvmWin(String variable, String options) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("options"), "-XX:+UseG1GC");
        Map<String, String> variables = Map.of(variable, options);

        Call solve = call(variables, "solve", "--json", Grids.HARD);
        Call prolog = call(variables, "prolog", "-g", "write(ok)");

        assertThat(solve.out()).as(solve.err()).startsWith("{").contains("\"solved\"");
        assertThat(prolog.out()).as(prolog.err()).isEqualTo("ok");
    }

    @ParameterizedTest
    @CsvSource({"-Xmx64m, ergonomic", "-XX:MaxRAM=100m, ergonomic", "-Xmx512m, command line"})
    void aSmallHeapIsNotFilledByOurYoungGeneration(String option, String chosenBy)
            throws IOException, InterruptedException {
        Call call = call(Map.of("_JAVA_OPTIONS", option + " -XX:+PrintFlagsFinal"), "--version");

        assertThat(call.err()).containsPattern(" MaxNewSize .*" + chosenBy + "}");
    }

    @Test
    void aLogThatTheUserAsksOfTheJvmIsWritten() throws IOException, InterruptedException {
        call(Map.of("JAVA_TOOL_OPTIONS", "-Xlog:gc:file=gc.log"), "--version");

        assertThat(folder.resolve("gc.log")).content().contains("Using Parallel");
    }

    private Call stepsWithARuleThatRuns(String statement) throws IOException, InterruptedException {
        String rule = Files.readString(Path.of("examples/my-rules/twins.drl"));
        Files.writeString(folder.resolve("twins.drl"), rule.replace("    insert(", statement + " insert("));
        return call(Map.of(), "steps", "--json", "--rules", "twins.drl", "34" + ".".repeat(14));
    }

    @Test
    void whatARulePrintsGoesToStandardError() throws IOException, InterruptedException {
        Call call = stepsWithARuleThatRuns("System.out.println(\"seen\");");

        assertThat(call.json()).hasSize(1);
        assertThat(call.out()).doesNotContain("seen");
        assertThat(call.err()).startsWith("seen");
    }

    @Test
    void anExitThatTheCompilerCannotSeeIsNoSuccessEither() throws IOException, InterruptedException {
        Call call = stepsWithARuleThatRuns("System.class.getMethod(\"exit\", int.class).invoke(null, 0);");

        assertThat(call.err()).startsWith("a rule ended the program");
        assertThat(call.status()).isEqualTo(1);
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

        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(output).endsWith("}\n");
        assertThat(new Call(0, output, "").json())
                .allMatch(result -> result.get("status").asText().equals("solved"));
    }
}
