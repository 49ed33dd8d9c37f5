import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.jgrapht.alg.color.SaturationDegreeColoring;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Fewest;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;

/** Times the other kinds beside SAT, JGraphT and Choco, on one thread. {@code src/bench/kinds} runs it. */
public final class Kinds {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration GROWTH_WARM_UP = Duration.ofSeconds(20);
    private static final int ROUNDS = 5;
    private static final int COUNTED_QUEENS = 12;

    private Kinds() {}

    public static void main(String[] args) {
        List<String> files = List.of(args).subList(Math.min(1, args.length), args.length);
        switch (args.length == 0 ? "" : args[0]) {
            case "unique" -> race(read(files), false);
            case "first" -> race(read(files), true);
            case "graphs" -> graphs(files);
            case "queens" -> queens();
            case "growth" -> growth();
            default -> {
                System.err.println(
                        "usage: src/bench/kinds unique FILE... | first FILE... | graphs FILE... | queens | growth");
                System.exit(2);
            }
        }
    }

    private static List<Puzzle> read(List<String> files) {
        return files.stream()
                .flatMap(file -> new PuzzleReader().read(Path.of(file)))
                .map(entry -> {
                    if (entry instanceof Entry.Invalid invalid) {
                        throw new IllegalArgumentException(invalid.error());
                    }
                    return ((Entry.Valid) entry).puzzle();
                })
                .toList();
    }

    private static Pencilmark with(Engine engine, boolean first) {
        return Pencilmark.builder().engine(engine).first(first).timeout(TIMEOUT).build();
    }

    /** Each engine warms up on every tenth puzzle. */
    private static void race(List<Puzzle> puzzles, boolean first) {
        List<Engine> engines = puzzles.get(0).shape().kind().isBinary()
                ? List.of(Engine.SAT, Engine.PROBING, Engine.RULES)
                : List.of(Engine.SAT, Engine.DLX, Engine.FLOW, Engine.RULES);
        double baseline = 0;
        for (Engine engine : engines) {
            Pencilmark pencilmark = with(engine, first);
            IntStream.range(0, puzzles.size()).filter(i -> i % 10 == 0).forEach(i -> pencilmark.solve(puzzles.get(i)));
            long start = System.nanoTime();
            List<Result> results = puzzles.stream().map(pencilmark::solve).toList();
            double seconds = (System.nanoTime() - start) / 1e9;
            baseline = engine == Engine.SAT ? seconds : baseline;
            print(
                    "%-8s %8.2f s, %5.2f of SAT's; of %d, %d timed out and the rules finished %d",
                    engine,
                    seconds,
                    seconds / baseline,
                    puzzles.size(),
                    results.stream()
                            .filter(result -> result.status() == Status.TIMEOUT)
                            .count(),
                    results.stream()
                            .filter(result -> result.finishedBy().orElse(Engine.SAT) == Engine.RULES)
                            .count());
        }
    }

    private static void graphs(List<String> files) {
        List<Pencilmark> engines = List.of(with(Engine.RULES, true), with(Engine.SAT, true));
        print("%-16s %-18s %-18s %s", "GRAPH", "DEFAULT", "SAT", "DSATUR");
        for (String file : files) {
            Puzzle puzzle = read(List.of(file)).get(0);
            StringBuilder row = new StringBuilder();
            for (Pencilmark pencilmark : engines) {
                long start = System.nanoTime();
                Fewest fewest = pencilmark.solve(puzzle).fewest().orElse(new Fewest(0, false));
                row.append(String.format(
                        Locale.ROOT,
                        "%2d %-6s %6.2f s ",
                        fewest.digits(),
                        fewest.proved() ? "proved" : "",
                        (System.nanoTime() - start) / 1e9));
            }
            long start = System.nanoTime();
            int greedy = dsatur(Graph.of(puzzle));
            print("%-16s %s%2d %6.3f s", Path.of(file).getFileName(), row, greedy, (System.nanoTime() - start) / 1e9);
        }
    }

    private static int dsatur(Graph graph) {
        SimpleGraph<Integer, DefaultEdge> copy = new SimpleGraph<>(DefaultEdge.class);
        IntStream.rangeClosed(1, graph.vertices()).forEach(copy::addVertex);
        graph.edges().forEach(edge -> copy.addEdge(edge.from(), edge.to()));
        return new SaturationDegreeColoring<>(copy).getColoring().getNumberColors();
    }

    /** Random pictures, three quarters filled, of which one has ten times the cells of the other. */
    private static void growth() {
        Pencilmark pencilmark = Pencilmark.builder().first(true).build();
        double[] seconds = IntStream.of(200, 63)
                .mapToDouble(side -> {
                    Puzzle puzzle = randomPicture(side);
                    // Each size takes its own paths through the code, and the compiler needs long for them.
                    for (long start = System.nanoTime(); System.nanoTime() - start < GROWTH_WARM_UP.toNanos(); ) {
                        pencilmark.solve(puzzle);
                    }
                    return median(
                            side + "x" + side + " steps",
                            () -> pencilmark.solve(puzzle).steps().size());
                })
                .toArray();
        print("ten times the cells take %.0f times as long", seconds[0] / seconds[1]);
    }

    private static Puzzle randomPicture(int side) {
        Random random = new Random(side);
        boolean[][] picture = new boolean[side][side];
        for (boolean[] row : picture) {
            for (int column = 0; column < side; column++) {
                row[column] = random.nextInt(4) > 0;
            }
        }
        return Nonogram.ofPicture(picture).toPuzzle();
    }

    private static void queens() {
        race(List.of(Puzzle.builder(Shape.of(Kind.QUEENS, 100)).build()), true);
        Pencilmark pencilmark = Pencilmark.builder().build();
        Puzzle board = Puzzle.builder(Shape.of(Kind.QUEENS, COUNTED_QUEENS)).build();
        double own = median(
                "Pencilmark", () -> pencilmark.count(board, Long.MAX_VALUE).solutions());
        double best = Stream.of("DEFAULT", "BC", "NEQS")
                .mapToDouble(consistency -> median("Choco " + consistency, () -> choco(consistency)))
                .min()
                .orElseThrow();
        print("%.2f of the time of Choco's best", own / best);
    }

    private static long choco(String consistency) {
        Model model = new Model();
        IntVar[] columns = model.intVarArray(COUNTED_QUEENS, 1, COUNTED_QUEENS, false);
        for (int slope : new int[] {-1, 0, 1}) {
            IntVar[] lines = IntStream.range(0, COUNTED_QUEENS)
                    .mapToObj(row -> model.offset(columns[row], slope * row))
                    .toArray(IntVar[]::new);
            model.allDifferent(lines, consistency).post();
        }
        model.getSolver().setSearch(Search.minDomLBSearch(columns));
        long solutions = 0;
        while (model.getSolver().solve()) {
            solutions++;
        }
        return solutions;
    }

    /** After one round to warm up. */
    private static double median(String name, LongSupplier count) {
        long solutions = count.getAsLong();
        double seconds = IntStream.range(0, ROUNDS)
                .mapToDouble(round -> {
                    long start = System.nanoTime();
                    count.getAsLong();
                    return (System.nanoTime() - start) / 1e9;
                })
                .sorted()
                .toArray()[ROUNDS / 2];
        print("%-14s counts %d in %.3f s", name, solutions, seconds);
        return seconds;
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
