package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fewest;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.BruteForce;
import org.pencilmark.testing.Grids;

/** Nonograms, Slitherlink, queens and colouring, against {@link BruteForce}. */
class KindsTest {
    private static final Pencilmark DEFAULT = Grids.DEFAULT;
    private static final Map<Engine, Pencilmark> ENGINES = Stream.of(Engine.values())
            .collect(Collectors.toMap(
                    engine -> engine,
                    engine -> Pencilmark.builder().engine(engine).build()));

    private static void agree(Puzzle puzzle, List<List<Integer>> all) {
        Kind kind = puzzle.shape().kind();
        String text = PuzzleWriter.text(puzzle, Format.TEXT);
        assertThat(DEFAULT.count(puzzle, 100_000)).as(text).isEqualTo(new Count(all.size(), true, false));
        Status expected = all.isEmpty()
                ? Status.UNSOLVABLE
                : !kind.isBinary() ? Status.FOUND : all.size() == 1 ? Status.SOLVED : Status.MULTIPLE;
        ENGINES.forEach((engine, pencilmark) -> {
            if (!kind.isBinary() || (engine != Engine.PROLOG && engine != Engine.BACKTRACK)) {
                Result result = pencilmark.solve(puzzle);
                assertThat(result.status()).as("%s on %s", engine, text).isEqualTo(expected);
                assertThat(Stream.concat(result.solution().stream(), result.other().stream()))
                        .doesNotHaveDuplicates()
                        .isSubsetOf(all);
            }
        });
    }

    private static Puzzle made(Order order, long seed) {
        return ((Generated.Made) DEFAULT.generate(order, seed)).puzzle();
    }

    private static Graph randomGraph(Random random, int vertices) {
        double chance = random.nextDouble();
        return new Graph(
                vertices,
                IntStream.rangeClosed(1, vertices)
                        .boxed()
                        .flatMap(to -> IntStream.range(1, to)
                                .filter(from -> random.nextDouble() < chance)
                                .mapToObj(from -> new Graph.Edge(from, to)))
                        .toList());
    }

    @Test
    void everyEngineAgreesOnSmallNonograms() {
        Random random = new Random(1);
        for (int round = 0; round < 80; round++) {
            boolean[][] picture = new boolean[1 + random.nextInt(3)][1 + random.nextInt(5)];
            Stream.of(picture)
                    .forEach(row -> IntStream.range(0, row.length).forEach(i -> row[i] = random.nextInt(5) < 2));
            Nonogram fair = Nonogram.ofPicture(picture);
            List<List<Integer>> columns = new ArrayList<>(fair.columns());
            Collections.swap(columns, 0, random.nextInt(columns.size()));
            Nonogram clues = new Nonogram(fair.rows(), columns);
            agree(clues.toPuzzle(), BruteForce.nonogram(clues));
        }
    }

    @Test
    void everyEngineAgreesOnSmallSlitherlinks() {
        Random random = new Random(2);
        for (int round = 0; round < 80; round++) {
            int width = 1 + random.nextInt(4);
            int height = 1 + random.nextInt(3);
            Slitherlink clues = new Slitherlink(
                    width,
                    height,
                    random.ints(width * height, -5, 4)
                            .mapToObj(clue -> Math.max(-1, clue))
                            .toList());
            agree(clues.toPuzzle(), BruteForce.slitherlink(clues));
        }
    }

    @Test
    void everyEngineAgreesOnQueensAndGraphs() {
        for (int size = 1; size <= 8; size++) {
            agree(Puzzle.builder(Shape.of(Kind.QUEENS, size)).build(), BruteForce.queens(size));
        }
        Random random = new Random(3);
        for (int round = 0; round < 25; round++) {
            Graph graph = randomGraph(random, 1 + random.nextInt(7));
            int colours = 1 + random.nextInt(4);
            agree(graph.toPuzzle(colours), BruteForce.colouring(graph, colours));
        }
    }

    @Test
    void aGraphWithoutANumberOfColoursGetsTheFewest() {
        Random random = new Random(4);
        for (int round = 0; round < 60; round++) {
            Graph graph = randomGraph(random, 1 + random.nextInt(8));
            int fewest = IntStream.iterate(1, colours -> colours + 1)
                    .filter(colours -> !BruteForce.colouring(graph, colours).isEmpty())
                    .findFirst()
                    .orElseThrow();
            Result result = DEFAULT.solve(graph.toPuzzle());
            assertThat(result.fewest()).contains(new Fewest(fewest, true));
            assertThat(BruteForce.colouring(graph, fewest))
                    .contains(result.solution().orElseThrow());
        }
    }

    @Test
    void coloursComeDownFromAGreedyBoundThatIsTooHigh() {
        // A crown, in the order that misleads a greedy choice most: it needs two colours.
        Graph crown = new Graph(
                10,
                IntStream.range(0, 25)
                        .filter(pair -> pair / 5 != pair % 5)
                        .mapToObj(pair -> new Graph.Edge(2 * (pair / 5) + 1, 2 * (pair % 5) + 2))
                        .toList());

        assertThat(crown.toPuzzle().shape().digits()).isEqualTo(5);
        ENGINES.values()
                .forEach(engine ->
                        assertThat(engine.solve(crown.toPuzzle()).fewest()).contains(new Fewest(2, true)));
        assertThatThrownBy(() -> DEFAULT.count(crown.toPuzzle(), 9)).hasMessageContaining("--colours");
    }

    @Test
    void whenTheProofDoesNotEndTheColouringStandsAndIsNotCalledLeast() {
        // Mycielski's construction adds one to the colours that a graph needs, and never a triangle.
        List<Graph.Edge> edges = new ArrayList<>(List.of(new Graph.Edge(1, 2)));
        int size = 2;
        for (int colours = 2; colours < 8; colours++, size = 2 * size + 1) {
            for (Graph.Edge edge : List.copyOf(edges)) {
                edges.addAll(List.of(
                        new Graph.Edge(edge.from(), edge.to() + size), new Graph.Edge(edge.to(), edge.from() + size)));
            }
            for (int copy = size + 1; copy <= 2 * size; copy++) {
                edges.add(new Graph.Edge(copy, 2 * size + 1));
            }
        }
        Result result =
                Pencilmark.builder().timeout(Duration.ofSeconds(4)).build().solve(new Graph(size, edges).toPuzzle());

        assertThat(result.status()).isEqualTo(Status.FOUND);
        assertThat(result.fewest()).contains(new Fewest(8, false));
    }

    @Test
    void queensPastOneWordOfDigitsKeepOutOfEachOthersWay() {
        List<Integer> columns = DEFAULT.solve(
                        Puzzle.builder(Shape.of(Kind.QUEENS, 70)).give(1, 1, 69).build())
                .solution()
                .orElseThrow();

        assertThat(columns).startsWith(69);
        for (int slope = -1; slope <= 1; slope++) {
            int step = slope;
            assertThat(IntStream.range(0, 70).map(row -> columns.get(row) + step * row))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void linesPastOneWordOfStatesAreFilteredAsShortOnesAre() {
        Random random = new Random(5);
        boolean[][] picture = new boolean[4][150];
        Stream.of(picture).forEach(row -> IntStream.range(0, row.length).forEach(i -> row[i] = random.nextInt(4) > 0));
        Nonogram clues = Nonogram.ofPicture(picture);

        for (Engine engine : List.of(Engine.RULES, Engine.PROBING)) {
            List<Integer> cells =
                    ENGINES.get(engine).solve(clues.toPuzzle()).solution().orElseThrow();
            assertThat(IntStream.range(0, 4)
                            .mapToObj(row -> BruteForce.runs(cells.subList(150 * row, 150 * row + 150))))
                    .isEqualTo(clues.rows());
        }
    }

    @Test
    void generatedPuzzlesHaveOneSolution() {
        for (long seed = 0; seed < 8; seed++) {
            assertThat(BruteForce.nonogram(Nonogram.of(made(Order.of(Shape.of(Kind.NONOGRAM, 5, 3)), seed))))
                    .hasSize(1);
            assertThat(BruteForce.slitherlink(Slitherlink.of(made(Order.of(Shape.of(Kind.SLITHERLINK, 3, 4)), seed))))
                    .hasSize(1);
        }
        for (Kind kind : Kind.values()) {
            Puzzle puzzle = made(Order.of(Shape.of(kind, 9)), 1);
            assertThat(DEFAULT.count(puzzle, 2).solutions()).isOne();
            assertThat(made(Order.of(Shape.of(kind, 9)), 1)).isEqualTo(puzzle);
        }
        Puzzle ordered = made(Order.of(Shape.of(Kind.SLITHERLINK, 6)).withGrade(Grade.MEDIUM), 1);
        assertThat(DEFAULT.rate(ordered).grade()).contains(Grade.MEDIUM);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void hintsLeadTheWayThatASolveTakesAndEveryPositionReadsBack(Kind kind) throws IOException {
        Puzzle position = made(Order.of(Shape.of(kind, 9)), 1);
        List<Step> steps = DEFAULT.solve(position).steps();

        assertThat(steps).isNotEmpty();
        for (Step step : steps) {
            assertThat(DEFAULT.hint(position).steps()).containsExactly(step);
            assertThat(step.hint(1)).matches("Look at \\w.+");
            position = DEFAULT.marked(position.after(step));
            StringBuilder text = new StringBuilder();
            DEFAULT.export(Stream.of(position), Format.TEXT, text);
            assertThat(Grids.parse(text.toString())).isEqualTo(position);
        }
    }

    @Test
    void eachWayForANonogramToFailIsNamed() {
        assertThat(DEFAULT.solve(Grids.parse("nonogram\nrows 2 1\ncolumns 1, 1, 1"))
                        .error())
                .contains("the clue 2 1 does not fit in row 1");
        assertThat(DEFAULT.solve(Grids.parse("nonogram\nrows 2, 1\ncolumns 2, 2"))
                        .error())
                .contains("the rows' clues add up to 3, but the columns' to 4");
        assertThat(DEFAULT.solve(Grids.parse("nonogram\nrows 2 1\ncolumns 1, 0, 1, 1"))
                        .error()
                        .orElseThrow())
                .contains("contradicts what is filled and empty");
        assertThat(DEFAULT.hint(Grids.parse("nonogram\nrows 1, 0\ncolumns 1, 0\n. @\n. ."))
                        .error())
                .contains("r1c2 should not be filled");
    }

    @Test
    void aUsersRulesAndConstraintsServeTheirOwnKindAlone(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("own.drl"), """
                import org.pencilmark.facts.*;

                rule "Hasty" @kind("nonogram") @cost(0.5)
                when $line : Line(undecided > 0)
                then insert(new Deduction(kcontext).remove(2, $line.open()).because("Why not").show("line", $line));
                end

                rule "A bare corner" @constraint("bare-corner")
                when $cell : Cell(row == 1, column == 1)
                then insert(Require.exactlyOne("the corner", $cell.candidates(2)));
                end
                """);
        Pencilmark own =
                Pencilmark.builder().rules(file).variants("bare-corner").build();
        Result result = own.solve(Grids.parse("nonogram\nrows 1, 1\ncolumns 1, 1"));

        assertThat(result.status()).isEqualTo(Status.SOLVED);
        assertThat(result.solution()).contains(List.of(0, 1, 1, 0));
        assertThat(result.faults())
                .singleElement()
                .matches(fault -> fault.message().contains("r1c1 is filled, but a solution has it otherwise"));
        assertThatThrownBy(() -> own.solve(Grids.parse("queens 4")))
                .hasMessage("the variant \"bare-corner\" is for a nonogram, and this is a queens board");

        Files.writeString(file, Files.readString(file).replace("@kind(\"nonogram\")", ""));
        assertThatThrownBy(() -> Pencilmark.builder().rules(file).build())
                .hasMessageContaining("only a nonogram has a Line; write @kind(\"nonogram\")");
    }

    @Test
    void theNetHasCollectorsForRowsColumnsDiagonalsAndEdges() throws IOException {
        StringBuilder nets = new StringBuilder();
        DEFAULT.exportPnml(Grids.parse("queens 4"), nets);
        DEFAULT.exportPnml(Grids.parse("colouring 3\ncolours 3\nedges 1-2 2-3"), nets);
        List<String> collectors = Pattern.compile(">collect ([^<]*)")
                .matcher(nets)
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(collectors).contains("row 1 to row 4", "column 1 to column 4", "v1 and v2", "v2 and v3");
        assertThat(collectors).filteredOn(name -> name.contains("diagonal")).hasSize(10);
        assertThatThrownBy(() -> DEFAULT.exportCnf(Grids.parse("2x1t0:33"), nets))
                .hasMessageContaining("just one loop");
    }
}
