package org.pencilmark.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.cli.ArgumentParser;

/** Runs the job in local mode, beside the checkout's command line. */
@Timeout(300)
class JobTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final String SMALL = "1.....2..3.....4";
    private static final String GUESS = """
            import org.pencilmark.facts.*;
            rule "Guess" @cost(0.5) when $cell : Cell(count >= 2) then
                insert(new Deduction(kcontext).place($cell.digits().first(), $cell).because("Why not").show("pattern", $cell));
            end
            """;

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static SparkSession spark;
    private static Path twins;
    private static Path guess;
    private static Path puzzles;

    private record Run(int status, String out, String err, Path output) {
        List<String> rows() throws IOException {
            assertThat(err).isEmpty();
            List<String> rows = new ArrayList<>();
            try (Stream<Path> parts = Files.list(output)) {
                for (Path part : parts.filter(
                                file -> file.getFileName().toString().startsWith("part-"))
                        .sorted()
                        .toList()) {
                    rows.addAll(Files.readAllLines(part));
                }
            }
            return rows;
        }
    }

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", "false")
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                // Small blocks, so that a few lines are split as a large file is.
                .config("spark.sql.files.maxPartitionBytes", "700")
                .getOrCreate();
        twins = shared.resolve("twins.jar");
        guess = shared.resolve("guess.jar");
        commandLine("rules package " + ROOT.resolve("examples/my-rules") + " --output " + twins);
        commandLine("rules package " + Files.writeString(shared.resolve("guess.drl"), GUESS) + " --output " + guess);
        List<String> lines = new ArrayList<>(Files.readAllLines(ROOT.resolve("puzzles/mixed.sdm")));
        lines.addAll(5, List.of("not a puzzle", "", "11" + ".".repeat(79), ".".repeat(80), SMALL + " small"));
        lines.addAll(List.of("queens 6", "4x4t0:b3a3b122a2a3b", "4x4:1.1/2/2.1//1.1/2/2/1"));
        puzzles = Files.writeString(shared.resolve("puzzles[1].sdm"), "\uFEFF" + String.join("\r\n", lines));
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static List<String> commandLine(String arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder((ROOT.resolve("pencilmark") + " " + arguments + " --json").split(" "))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        process.waitFor();
        assertThat(lines).isNotEmpty();
        return lines;
    }

    private Run job(String arguments) throws IOException {
        Path output = Files.createTempDirectory(folder, "run").resolve("output");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                List.of((arguments + (arguments.contains("--output") ? "" : " --output " + output)).split(" ")),
                () -> spark,
                new PrintStream(out, true),
                new PrintStream(err, true));
        return new Run(status, out.toString(), err.toString(), output);
    }

    @Test
    void eachLineGetsTheCommandLinesAnswerInItsOrder() throws IOException, InterruptedException {
        for (String verb : List.of("solve --explain --rules " + twins, "rate --without fish", "count --limit 5")) {
            Run run = job(verb + " " + puzzles);

            assertThat(run.rows()).containsExactlyElementsOf(commandLine(verb + " " + puzzles));
            assertThat(run.out()).contains(run.rows().size() + " rows: ", "2 invalid");
            assertThat(run.status()).isZero();
        }
    }

    @Test
    void aFolderIsReadInOrderWithItsCompressedFiles() throws IOException {
        Path input = Files.createDirectory(folder.resolve("input"));
        try (OutputStream zipped = new GZIPOutputStream(Files.newOutputStream(input.resolve("a b.gz")))) {
            zipped.write((SMALL + "\n" + SMALL).getBytes(StandardCharsets.UTF_8));
        }
        Files.writeString(input.resolve("c.sdm"), "# first\n" + SMALL);
        Files.writeString(input.resolve("_SUCCESS"), "no puzzle");
        Files.writeString(input.resolve("empty"), "");

        assertThat(job("count " + input + " " + input.resolve("c.*")).rows())
                .map(row -> new ObjectMapper().readTree(row).get("source").asText())
                .containsExactly(input + "/a b.gz:1", input + "/a b.gz:2", input + "/c.sdm:2");
    }

    @Test
    void aSeedGivesTheCommandLinesPuzzlesHoweverTheWorkIsCut() throws IOException, InterruptedException {
        Run run = job("generate --count 11 --size 6 --partitions 4");
        String seed = run.out().replaceAll("(?s).*seed is (-?\\d+).*", "$1");

        assertThat(run.rows()).containsExactlyElementsOf(commandLine("generate --count 11 --size 6 --seed " + seed));
    }

    @Test
    void parquetGoesInAndComesOutWithTheUsersIds() throws IOException {
        String input = folder.resolve("input").toString();
        spark.sql("values (7, '" + SMALL + "'), (8, null), (9, 'nonsense')")
                .toDF("key", "grid")
                .coalesce(1)
                .write()
                .parquet(input);
        Run run = job("solve --as parquet --column grid --id key " + input);
        List<Row> rows =
                spark.read().parquet(run.output().toString()).orderBy("source").collectAsList();

        assertThat(rows)
                .map(row -> row.getAs("source") + " " + row.getAs("status"))
                .containsExactly("7 solved", "8 invalid", "9 invalid");
        assertThat(rows.get(0).getList(rows.get(0).fieldIndex("solution")))
                .startsWith(1, 2, 4, 3)
                .hasSize(16);
        assertThat(rows.get(2).<String>getAs("json")).contains("\"error\":\"9: ");
        assertThat(job("solve " + input).err()).contains("no column \"puzzle\"", "key or grid");
        assertThat(job("solve --column key " + input).err()).contains("does not hold text");
    }

    @Test
    void oneShareOfACheckIsTheCommandLinesAndSeveralAddUp() throws IOException, InterruptedException {
        String check = "rules check " + twins + " --size 6 --positions ";
        List<String> first = commandLine(check + "200");
        JsonNode second =
                new ObjectMapper().readTree(commandLine(check + "200 --seed 1").get(0));
        JsonNode both = new ObjectMapper()
                .readTree(job(check + "400 --partitions 2").rows().get(0));

        assertThat(job(check + "200").rows()).containsExactlyElementsOf(first);
        assertThat(both.get("status").asText()).isEqualTo("sound");
        assertThat(both.get("fired").asLong())
                .isEqualTo(
                        new ObjectMapper().readTree(first.get(0)).get("fired").asLong()
                                + second.get("fired").asLong());
    }

    @Test
    void aWrongRuleFailsTheJobAndIsInItsRows() throws IOException {
        Run check = job("rules check " + guess + " --partitions 3 --positions 30 --puzzles " + puzzles);
        Run solve = job("solve --rules " + guess + " " + puzzles);

        assertThat(check.rows()).hasSize(3).first().asString().contains("\"status\":\"unsound\"", "\"counterexample\"");
        assertThat(check.out()).contains("2 invalid, 1 unsound");
        assertThat(solve.rows()).anyMatch(row -> row.contains("\"unsound\":{\"rule\""));
        assertThat(List.of(check.status(), solve.status())).containsOnly(1);
    }

    @Test
    void aJobThatArrivesInAnotherProcessLoadsItsRulesFromTheJarsThatItCarries() throws IOException {
        Path jar = Files.copy(twins, folder.resolve("only-on-the-driver.jar"));
        PuzzleJob<?> solving =
                SerializationUtils.roundtrip((PuzzleJob<?>) prepare("solve", "--rules", jar.toString(), "any"));
        CheckJob checking = SerializationUtils.roundtrip((CheckJob) prepare("rules check", jar.toString()));
        String technique = checking.rules().loaded().toCheck().get(0).name();
        Files.delete(jar);

        // A process keeps the rules of one job, so each of these has to load its own again.
        assertThat(solving.rules().loaded().techniques())
                .anyMatch(any -> any.name().equals(technique));
        assertThat(checking.rules().loaded().toCheck().get(0).name()).isEqualTo(technique);
    }

    private static Job prepare(String name, String... words) {
        JobCommand command = JobCommand.BY_NAME.get(name);
        ArgumentParser parser = new ArgumentParser(command.command());
        parser.parse(name, List.of(words));
        return command.job().apply(parser.arguments());
    }

    /** Saves one row to "output". Meanwhile another job makes that folder, with a file "theirs". */
    private void saveWhileAnotherJobTakesTheFolder(boolean failing) throws IOException {
        String output = folder.resolve("output").toString();
        SparkCluster cluster = new SparkCluster(spark, new JobOptions(output, false, "puzzle", null, null));
        new OutputFolder(cluster)
                .write(
                        cluster.numbers(1).map(number -> {
                            Files.writeString(
                                    Files.createDirectories(Path.of(output)).resolve("theirs"), "kept");
                            if (failing) {
                                throw new IOException("the disk is full");
                            }
                            return new ResultRow("{}", "solved", false);
                        }),
                        "");
    }

    @Test
    void aFailedSaveDeletesOnlyWhatItMade() {
        assertThatThrownBy(() -> saveWhileAnotherJobTakesTheFolder(true)).hasRootCauseMessage("the disk is full");

        assertThat(folder.toFile().list()).containsExactly("output");
        assertThat(folder.resolve("output").toFile().list()).containsExactly("theirs");
    }

    @Test
    void resultsWhoseFolderWasTakenMeanwhileAreKeptBesideIt() {
        String message =
                catchThrowable(() -> saveWhileAnotherJobTakesTheFolder(false)).getMessage();
        Path beside = Path.of(message.split("the results are in file:")[1]);

        assertThat(beside).hasParent(folder);
        assertThat(beside.resolve("part-00000")).hasContent("{}");
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(folder.resolve("output").toFile().list()).containsExactly("theirs");
    }

    @Test
    void aWrongCallSaysWhatToDoAndWritesNothing() throws IOException {
        Map<String, String> messages = Map.of(
                "solve missing.sdm",
                "missing.sdm: no such file",
                "solve --rules " + ROOT.resolve("examples/my-rules") + " " + puzzles,
                "rules package",
                "solve --only xwings " + puzzles,
                "did you mean",
                "solve --box 3by3 " + puzzles,
                "--box takes",
                "solve --threads 2 " + puzzles,
                "unknown option",
                "solve --as csv " + puzzles,
                "json or parquet",
                "solve --engine prolog " + puzzles,
                "--jars",
                "solve " + puzzles + " --output " + shared,
                "exists already",
                "generate --size 4 --needs jellyfish --tries 2",
                "jellyfish",
                "slove " + puzzles,
                "did you mean");
        for (Map.Entry<String, String> wrong : messages.entrySet()) {
            Run run = job(wrong.getKey());

            assertThat(run.err()).as(wrong.getKey()).contains(wrong.getValue()).doesNotContain("Exception");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.output().getParent()).isEmptyDirectory();
        }
        assertThat(puzzles).exists();
    }
}
