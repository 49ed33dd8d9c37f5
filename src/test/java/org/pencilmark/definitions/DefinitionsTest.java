package org.pencilmark.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.definitions.Position.choices;
import static org.pencilmark.definitions.Position.list;
import static org.pencilmark.definitions.Position.where;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Puzzle.ExtraClue;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.BruteForce;
import org.pencilmark.testing.Oracle;
import org.pencilmark.testing.RandomClues;

/**
 * Each technique finds all that its definition covers, in seeded random positions. {@code -Ddefinitions=50} tries fifty times
 * as many.
 */
@Tag("slow")
class DefinitionsTest {
    private static final int TIMES = Integer.getInteger("definitions", 1);
    private static final Oracle SIX = new Oracle(new Shape(2, 3));
    private static final Oracle EIGHT = new Oracle(new Shape(2, 4));
    private static final Oracle NINE = new Oracle(Shape.CLASSIC);

    private final Random random = new Random(7);

    @Test
    void singlesSubsetsPlainFishAndSmallWings() {
        List<Oracle> oracles = List.of(NINE, SIX, EIGHT);
        compare(joined(List.of(BasicTechniques.ALL, Fish.PLAIN, Wings.SMALL)), 150, i -> {
            Oracle oracle = oracles.get(i % oracles.size());
            return SudokuPosition.thinned(oracle, oracle.fullGrid(random), random);
        });
    }

    @Test
    void patternsOfOneDigitWingsColoursAndChains() {
        compare(
                joined(List.of(OneDigitPatterns.ALL, Wings.LARGE, Colourings.ALL, ChainsAndForks.PLAIN)),
                12,
                i -> stalled(i % 3 == 0 ? NINE : SIX));
    }

    @Test
    void finnedFish() {
        compare(Fish.FINNED, 16, i -> stalled(NINE));
    }

    @Test
    void remotePairs() {
        compare(List.of(ChainsAndForks.REMOTE_PAIR), 10, i -> {
            List<Integer> grid = EIGHT.fullGrid(random);
            Puzzle.Builder puzzle = Puzzle.builder(EIGHT.shape());
            for (int cell : where(list(EIGHT.cells()), cell -> grid.get(cell) <= 2 && random.nextBoolean())) {
                IntStream.rangeClosed(3, 8).forEach(digit -> puzzle.erase(cell / 8 + 1, cell % 8 + 1, digit));
            }
            return new SudokuPosition(EIGHT, puzzle.build());
        });
    }

    @Test
    void setsComplexFishAndForcingChains() {
        compare(
                joined(List.of(LockedSets.ALL, Fish.COMPLEX, ChainsAndForks.THROUGH_SETS, ChainsAndForks.FORCING)),
                3,
                i -> stalled(i % 10 == 9 ? NINE : SIX));
    }

    @Test
    void uniqueness() {
        compare(
                DeadlyPatterns.ALL,
                60,
                i -> i % 60 == 0 ? nearlyAGrave() : withOneSolution(i % 100 == 99 ? NINE : SIX));
    }

    @Test
    void cages() {
        compare(Cages.ALL, 4, i -> {
            List<Integer> grid = SIX.fullGrid(random);
            return withClues(grid, Cages.random(grid, 6, random));
        });
    }

    @Test
    void namedClues() {
        compare(NamedClues.ALL, 8, i -> {
            List<Integer> grid = SIX.fullGrid(random);
            RandomClues clues = new RandomClues(SIX.shape(), grid, random);
            // On 6×6, only a difference of 4 or more leaves a digit no neighbour.
            ExtraClue steep =
                    new ExtraClue("whisper", List.of(grid.indexOf(1), grid.indexOf(6), grid.lastIndexOf(2)), 4);
            return withClues(
                    grid,
                    Stream.concat(
                                    NamedClues.CLUES.stream().flatMap(name -> clues.named(name).stream()),
                                    Stream.of(steep))
                            .toList());
        });
    }

    @Test
    void nonograms() {
        compare(NonogramLines.ALL, 12, i -> {
            boolean[][] picture = new boolean[4][10];
            IntStream.range(0, 40).forEach(cell -> picture[cell / 10][cell % 10] = random.nextBoolean());
            Puzzle.Builder puzzle = Nonogram.ofPicture(picture).toPuzzle().toBuilder();
            IntStream.range(0, 40)
                    .filter(cell -> random.nextInt(3) == 0)
                    .forEach(cell -> puzzle.enter(
                            cell / 10 + 1, cell % 10 + 1, picture[cell / 10][cell % 10] ? Kind.MARKED : Kind.CROSSED));
            return new Position(puzzle.build());
        });
    }

    @Test
    void slitherlinks() {
        List<List<Integer>> areas =
                BruteForce.slitherlink(new Slitherlink(4, 3, Collections.nCopies(12, Slitherlink.NO_CLUE)));
        compare(SlitherlinkPatterns.ALL, 60, i -> SlitherlinkPatterns.random(4, 3, areas, random));
    }

    @Test
    void queens() {
        List<List<Integer>> solutions = BruteForce.queens(7);
        Puzzle board = Puzzle.builder(Shape.of(Kind.QUEENS, 7)).build();
        compare(
                QueensAndGraphs.QUEENS,
                10,
                i -> QueensAndGraphs.thinned(board, solutions.get(i % solutions.size()), random));
    }

    @Test
    void graphs() {
        compare(QueensAndGraphs.GRAPHS, 20, i -> {
            List<Integer> colours = list(random.ints(9, 1, 5));
            List<Graph.Edge> edges = choices(list(IntStream.range(0, 9)), 2).stream()
                    .filter(two -> !colours.get(two.get(0)).equals(colours.get(two.get(1))) && random.nextInt(4) > 0)
                    .map(two -> new Graph.Edge(two.get(0) + 1, two.get(1) + 1))
                    .toList();
            return QueensAndGraphs.thinned(new Graph(9, edges).toPuzzle(4), colours, random);
        });
    }

    private SudokuPosition stalled(Oracle oracle) {
        List<Integer> grid = oracle.fullGrid(random);
        double given = oracle == NINE ? 0.2 + 0.15 * random.nextDouble() : 0.15 * random.nextDouble();
        return SudokuPosition.withoutSingles(oracle, oracle.thinned(grid, given, random), grid, random);
    }

    private SudokuPosition nearlyAGrave() {
        return Stream.generate(() -> withOneSolution(SIX))
                .filter(position -> !DeadlyPatterns.GRAVE.effectsIn(position).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Where singles stall; or if they never do, with some digits entered at random. */
    private SudokuPosition withOneSolution(Oracle oracle) {
        Puzzle givens = oracle.minimalPuzzle(random);
        List<Integer> grid = oracle.solutions(givens, 1).get(0);
        SudokuPosition stalled = SudokuPosition.withoutSingles(oracle, givens, grid, random);
        if (!stalled.open(stalled.cells()).isEmpty()) {
            return stalled;
        }
        Puzzle.Builder begun = oracle.withMarks(givens, grid, 0.3 * random.nextDouble(), random).toBuilder();
        oracle.cells()
                .filter(cell -> givens.digits().get(cell) == 0 && random.nextInt(5) < 2)
                .mapToObj(cell -> oracle.candidate(cell, grid.get(cell)))
                .forEach(entered -> begun.enter(entered.row(), entered.column(), entered.digit()));
        return new SudokuPosition(oracle, begun.build());
    }

    /** The cells of a cage, a renban line or a thermometer see each other, and so do two that must differ on other clues. */
    private SudokuPosition withClues(List<Integer> grid, List<ExtraClue> clues) {
        Oracle oracle = new Oracle(
                SIX.shape(),
                (a, b) -> clues.stream()
                        .anyMatch(clue -> clue.cells().containsAll(List.of(a, b))
                                && switch (clue.name()) {
                                    case "cage", "renban", "thermo" -> true;
                                    case "ratio" -> clue.value() != 1;
                                    case "whisper" ->
                                        Math.abs(clue.cells().indexOf(a)
                                                        - clue.cells().indexOf(b))
                                                == 1;
                                    default -> false;
                                }));
        return new SudokuPosition(
                oracle, SudokuPosition.thinned(oracle, grid, random).puzzle.withClues(clues));
    }

    private static <T> List<T> joined(List<List<T>> lists) {
        return lists.stream().flatMap(List::stream).toList();
    }

    private static <P extends Position> void compare(
            List<Definition<P>> definitions, int positions, IntFunction<P> next) {
        Pencilmark rules = Pencilmark.builder()
                .only(definitions.stream()
                        .flatMap(definition ->
                                Stream.concat(Stream.of(definition.technique()), definition.simpler().stream()))
                        .toArray(String[]::new))
                .bound("chain", ChainsAndForks.LONGEST)
                .bound("fish", Fish.LARGEST_COMPLEX)
                .build();
        Set<String> idle =
                definitions.stream().map(Definition::technique).collect(Collectors.toCollection(TreeSet::new));
        Map<String, String> faults = new TreeMap<>();
        for (int i = 0; i < positions * TIMES; i++) {
            P position = next.apply(i);
            List<Step> steps = rules.steps(position.puzzle).steps();
            for (Definition<P> definition : definitions) {
                Set<String> defined = definition.effectsIn(position);
                Set<String> found = effects(position, steps, List.of(definition.technique()));
                Set<String> simpler = effects(position, steps, definition.simpler());
                List<String> missed = defined.stream()
                        .filter(effect -> !found.contains(effect) && !simpler.contains(effect))
                        .toList();
                List<String> beyond = found.stream()
                        .filter(effect -> definition.exact() && !defined.contains(effect))
                        .toList();
                if (!missed.isEmpty() || !beyond.isEmpty()) {
                    faults.putIfAbsent(
                            definition.technique(),
                            "misses " + missed + " and adds " + beyond + " in\n" + text(rules, position.puzzle));
                }
                if (!simpler.containsAll(defined)) {
                    idle.remove(definition.technique());
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(idle).as("techniques that no position tested").isEmpty();
    }

    private static Set<String> effects(Position position, List<Step> steps, List<String> techniques) {
        steps.stream().filter(step -> techniques.contains(step.technique())).forEach(position::note);
        return position.takeEffects();
    }

    private static String text(Pencilmark rules, Puzzle position) {
        StringBuilder text = new StringBuilder();
        try {
            rules.export(Stream.of(rules.marked(position)), Format.TEXT, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
