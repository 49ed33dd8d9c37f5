package org.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;

/** What a project gets with the one dependency. */
@Timeout(120)
class LibraryTest {
    /** Made by {@code pencilmark rules package my-rules}. */
    static final Path JAR = Path.of("../my-rules.jar");

    private static final Pencilmark SHARED = Pencilmark.builder().build();
    private static final Puzzle SMALL = new PuzzleReader().parse("1.....2..3.....4");

    @TempDir
    Path folder;

    @Test
    void itInheritsNoFrontEndNoLoggerAndNoCompiler() {
        assertThat(System.getProperty("java.class.path").split(File.pathSeparator))
                .extracting(entry -> Path.of(entry).getFileName().toString())
                .anyMatch(name -> name.startsWith("drools-core"))
                .noneMatch(name -> name.matches("(picocli|jline|progressbar|jackson-(?!core)|javalin|jetty|kotlin|spark"
                        + "|logback|log4j|slf4j-(?!api)|drools-(compiler|drl|model-codegen)|ecj|xstream|asm).*"));
    }

    @Test
    void everyEngineSolvesAndNothingIsPrinted() {
        SHARED.solve(SMALL); // SLF4J itself says once that no logger is bound to it.
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true));
        System.setErr(new PrintStream(printed, true));
        try {
            assertThat(Engine.values())
                    .allSatisfy(engine -> assertThat(Pencilmark.builder()
                                    .engine(engine)
                                    .build()
                                    .solve(SMALL)
                                    .solution())
                            .contains(List.of(1, 2, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 2, 1, 3, 4)));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(printed.toString()).isEmpty();
    }

    @Test
    void packagedRulesLoadWithoutTheCompiler() {
        Result result = Pencilmark.builder().rules(JAR).build().steps(new PuzzleReader().parse("34.............."));

        assertThat(result.steps()).map(Step::technique).contains("twins");
    }

    @Test
    void whatNeedsTheCompilerSaysSo() throws IOException {
        Path other = Files.copy(JAR, folder.resolve("other.jar"));
        try (FileSystem zip = FileSystems.newFileSystem(other)) {
            Path descriptor = zip.getPath("META-INF/pencilmark/package.properties");
            Files.writeString(descriptor, Files.readString(descriptor) + "build=0.0.1\nseal=0\n");
        }

        assertThatThrownBy(Pencilmark.builder().rules(Path.of("../my-rules")).cache(folder)::build)
                .isInstanceOf(PencilmarkException.class)
                .hasMessageContainingAll("twins.drl", "rules package", "drools-model-codegen");
        assertThatThrownBy(Pencilmark.builder().rules(other).cache(folder)::build)
                .isInstanceOf(PencilmarkException.class)
                .hasMessageContainingAll("other.jar", "packaged by Pencilmark 0.0.1", "rules package");
    }

    @Test
    void anInterruptCancelsACallAndLeavesTheEngineWhole() throws InterruptedException {
        Puzzle empty = new PuzzleReader().parse(".".repeat(81));
        FutureTask<Count> endless = new FutureTask<>(() -> SHARED.count(empty, Long.MAX_VALUE));
        Thread thread = new Thread(endless);
        thread.start();
        thread.join(500);
        thread.interrupt();

        assertThatThrownBy(endless::get).hasCauseInstanceOf(CancellationException.class);
        assertThat(SHARED.solve(SMALL).status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void sixteenThreadsThatStartANewEngineTogetherGetWhatOneThreadGets()
            throws InterruptedException, ExecutionException {
        List<Puzzle> puzzles = LongStream.range(0, 200)
                .mapToObj(seed -> ((Generated.Made) SHARED.generate(Order.of(Shape.CLASSIC), seed)).puzzle())
                .toList();
        Pencilmark fresh = Pencilmark.builder().rules(JAR).build();
        Pencilmark alone = Pencilmark.builder().rules(JAR).build();
        ExecutorService pool = Executors.newFixedThreadPool(16);
        try {
            List<Future<Result>> results = puzzles.stream()
                    .map(puzzle -> pool.submit(() -> fresh.solve(puzzle)))
                    .toList();
            for (int i = 0; i < puzzles.size(); i++) {
                assertThat(results.get(i).get()).isEqualTo(alone.solve(puzzles.get(i)));
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
