package org.pencilmark.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.testing.Grids;

/** SWI-Prolog as the oracle: its recorded output for the programs in {@code prolog}, and itself if it is installed. */
@Timeout(300)
class SwiPrologTest {
    private static final int RANDOM_PROGRAMS = 1000;
    private static final int RANDOM_MODELS = 500;

    @TempDir
    Path folder;

    private static List<String> ours(Path file, String goal) {
        StringBuilder output = new StringBuilder();
        assertThat(Grids.DEFAULT
                        .prolog(output::append, warning -> {})
                        .allowFiles()
                        .consult(file)
                        .run(goal))
                .isTrue();
        return output.toString().lines().toList();
    }

    private static List<String> theirs(Path file, String goal) throws IOException {
        Process swipl = new ProcessBuilder("swipl", "-q", "-g", goal, "-t", "halt", file.toString())
                .redirectErrorStream(true)
                .start();
        swipl.getOutputStream().close();
        return swipl.inputReader().lines().toList();
    }

    /** Each .out file is what {@code swipl -q -g main -t halt} 9.0.4 prints. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "library",
                "control",
                "text",
                "constraints",
                "orders",
                "clpfd_rest",
                "propagators",
                "modules",
                "tabling",
                "hooks",
                "database",
                "arithmetic",
                "errors",
                "writing",
                "streams",
                "lists",
                "trees",
                "solutions",
                "grammars"
            })
    void programsPrintWhatSwiPrologPrints(String name) throws IOException {
        Path programs = Path.of("src/test/resources/prolog");

        assertThat(ours(programs.resolve(name + ".pl"), "main"))
                .containsExactlyElementsOf(Files.readAllLines(programs.resolve(name + ".out")));
    }

    @Test
    @Tag("slow")
    void randomConstraintProgramsHaveTheSameAnswersAndUnderLeftmostTheSameOrder() throws IOException {
        assumeSwiProlog();
        Path file = Files.writeString(folder.resolve("random.pl"), new RandomPrograms(1).file(RANDOM_PROGRAMS));
        List<String> ours = ours(file, "main");
        List<String> theirs = theirs(file, "main");
        List<Integer> disputed = IntStream.range(0, RANDOM_PROGRAMS)
                .filter(i -> !ours.get(i).equals(theirs.get(i)))
                .boxed()
                .toList();

        assertThat(ours).filteredOn(line -> !line.endsWith("-[]")).hasSizeGreaterThan(RANDOM_PROGRAMS / 3);
        assertThat(disputed).hasSizeLessThan(5);
        // Some versions' propagation loses solutions. A difference is excused only if theirs does, and ours does not.
        for (int i : disputed) {
            List<String> truth =
                    solutions(theirs(file, "tested(" + (i + 1) + ")").get(0));
            assertThat(solutions(theirs.get(i))).as("program %d", i + 1).isNotEqualTo(truth);
            assertThat(solutions(ours.get(i))).as("program %d", i + 1).isEqualTo(truth);
        }
    }

    @Test
    @Tag("slow")
    void randomModelsNearlyAlwaysGiveTheirAnswersInTheSameOrderUnderAnyLabeling() throws IOException {
        assumeSwiProlog();
        Path file = Files.writeString(folder.resolve("models.pl"), new RandomModels(1).file(RANDOM_MODELS));
        List<String> ours = ours(file, "main");
        List<String> theirs = theirs(file, "main");

        assertThat(ours).filteredOn(line -> !line.endsWith("-[]")).hasSizeGreaterThan(RANDOM_MODELS / 2);
        assertThat(ours).filteredOn(line -> !theirs.contains(line)).hasSizeLessThanOrEqualTo(RANDOM_MODELS / 100);
    }

    @Test
    void randomClausesWithCutsAndBranchesHaveTheSameAnswersInTheSameOrder() throws IOException {
        assumeSwiProlog();
        Path file =
                Files.writeString(folder.resolve("clauses.pl"), new RandomClauses(Long.getLong("seed", 1)).file(600));
        List<String> ours = ours(file, "main");

        assertThat(ours).filteredOn(line -> !line.endsWith("-[]")).hasSizeGreaterThan(300);
        assertThat(ours).containsExactlyElementsOf(theirs(file, "main"));
    }

    private static void assumeSwiProlog() {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(path -> Files.isExecutable(Path.of(path, "swipl"))),
                "swipl is not installed");
    }

    private static List<String> solutions(String line) {
        return Pattern.compile("\\[[-\\d,]+]")
                .matcher(line)
                .results()
                .map(found -> found.group())
                .sorted()
                .toList();
    }
}
