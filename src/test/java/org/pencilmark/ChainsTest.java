package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;
import org.pencilmark.testing.Replay;

class ChainsTest {
    private static final Oracle ORACLE = new Oracle(Shape.CLASSIC);
    private static final Workbench BENCH = new Workbench(Workbench.Selection.of(List.of()));

    /** Generated puzzles, at the point where the easy techniques leave them. */
    private static final List<Puzzle> STALLED = stalled();

    private static List<Puzzle> stalled() {
        Pencilmark easy = Pencilmark.builder()
                .only("singles", "intersections", "subsets")
                .fallback(Fallback.NONE)
                .build();
        Random random = new Random(11);
        return Stream.generate(() -> easy.solve(ORACLE.minimalPuzzle(random)))
                .filter(result -> result.status() == Status.STUCK)
                .limit(12)
                .map(Result::position)
                .toList();
    }

    private static Pencilmark.Builder only(String technique) {
        return Pencilmark.builder().only(technique);
    }

    static Stream<String> techniquesWithLinks() {
        return Stream.concat(
                Pencilmark.builder()
                        .only("wings", "one-digit", "colouring", "chains", "grouped-aic", "forcing-chain")
                        .build()
                        .techniques()
                        .stream()
                        .map(Technique::name),
                Stream.of("als-xy-wing", "als-chain", "death-blossom", "rectangle-aic"));
    }

    @ParameterizedTest
    @MethodSource("techniquesWithLinks")
    void everyLinkHoldsAndTheLinksAloneProveTheStep(String technique) {
        Pencilmark pencilmark = only(technique).build();
        List<Puzzle> positions = new ArrayList<>(STALLED.subList(0, 4));
        BENCH.examplesOf(BENCH.ruleNamed(technique).file()).forEach(example -> positions.add(example.position()));
        int replayed = 0;
        for (Puzzle position : positions) {
            Replay replay = new Replay(new Oracle(position.shape()), position);
            List<Step> steps = pencilmark.steps(position).steps();
            for (int i = 0; i < steps.size(); i += 1 + steps.size() / 12) {
                assertThat(replay.faults(steps.get(i)))
                        .as(steps.get(i).because())
                        .isEmpty();
                replayed++;
            }
        }
        assertThat(replayed).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"hidden-set-links,fit only in", "bent-set-links,fits there twice"})
    void aLinkThroughASetHoldsAndIsAcceptedOnlyWithItsReason(String file, String reason) {
        Puzzle position =
                BENCH.examplesOf("rules/sudoku/links/" + file + ".drl").get(0).position();
        Replay replay = new Replay(new Oracle(position.shape()), position);

        assertThat(only("als-aic").build().steps(position).steps())
                .filteredOn(step -> step.because().contains(reason))
                .isNotEmpty()
                .allMatch(step -> replay.faults(step).isEmpty())
                .noneMatch(step -> replay.faults(new Step("", "", 0, step.place(), step.remove(), "", step.evidence()))
                        .isEmpty());
    }

    @Test
    void theReplayRefusesAChainWithALinkLeftOutOrTurnedStrong() {
        Puzzle position = STALLED.get(0);
        Step step = only("aic").build().hint(position).steps().get(0);
        List<Evidence.Link> links = step.evidence().links();
        Evidence.Link astray =
                new Evidence.Link(links.get(0).from(), links.get(2).to(), true);

        for (List<Evidence.Link> spoiled : List.of(links.subList(1, links.size()), List.of(astray))) {
            Evidence evidence = new Evidence(List.of(), List.of(), spoiled);
            assertThat(new Replay(new Oracle(position.shape()), position)
                            .faults(new Step("", "", 0, step.place(), step.remove(), "", evidence)))
                    .isNotEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 12})
    void eachCandidateIsRemovedByItsShortestChainWithinTheBound(int bound) {
        Pencilmark pencilmark = only("aic").bound("chain", bound).build();
        for (Puzzle position : STALLED.subList(0, 6)) {
            Map<Candidate, Integer> expected = new Replay(new Oracle(position.shape()), position).shortestChains(bound);
            Map<Candidate, Integer> found = new TreeMap<>();
            for (Step step : pencilmark.steps(position).steps()) {
                Puzzle after = pencilmark.marked(position.after(step));
                int length = (int) step.evidence().links().stream()
                        .filter(Evidence.Link::strong)
                        .count();
                Stream.concat(
                                step.remove().stream(),
                                expected.keySet().stream()
                                        .filter(gone -> !after.allows(gone.row(), gone.column(), gone.digit())))
                        .forEach(gone -> found.merge(gone, length, Math::min));
            }
            assertThat(found).isEqualTo(expected);
        }
    }

    @Test
    void aChainIsToldInEurekaNotationAndInWords() {
        Puzzle position = Grids.parse("""
                12   1234 1234 23
                1234 1234 1234 1234
                1234 1234 1234 1234
                1234 1234 1234 13
                """);
        Step step = only("xy-chain").build().hint(position).steps().get(0);

        assertThat(step.because())
                .isEqualTo("(1=2)r1c1-(2=3)r1c4-(3=1)r4c4: if r1c1 is not 1, then r1c1 is 2, then r1c4 is 3,"
                        + " then r4c4 is 1; one of the two ends is true, so r4c1 is not 1.");
        assertThat(step.evidence().links()).map(Evidence.Link::strong).containsExactly(true, false, true, false, true);
    }

    @ParameterizedTest
    @CsvSource({"4,0", "5,0.1", "6,0.1", "8,0.2", "12,0.3", "13,0.4", "16,0.4", "24,0.5", "32,0.6", "33,0.7"})
    void costGrowsWithSizeByTheExplainersLadder(int size, double extra, @TempDir Path folder) throws IOException {
        Path rule = Files.writeString(folder.resolve("long.drl"), """
                import org.pencilmark.facts.*;
                rule "Long" @cost(0) when Clue($size : value) $cell : Cell(count == 1) then
                insert(new Deduction(kcontext).place($cell.candidates()).because("").show("", $cell).dearerBySize($size)); end""");
        Puzzle puzzle = Grids.parse("123" + ".".repeat(13)).toBuilder()
                .clue(new Puzzle.ExtraClue("size", List.of(), size))
                .build();

        assertThat(only("long").rules(rule).build().hint(puzzle).steps().get(0).cost())
                .isEqualTo(extra);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-chain", "aic", "grouped-aic", "forcing-chain"})
    @Tag("slow")
    void aUsersNewKindOfStrongLinkIsPickedUpByTheChains(String technique) {
        Pencilmark.Builder builder = only(technique);
        Pencilmark without = builder.build();
        Pencilmark with = builder.rules(Path.of("src/test/resources/links/rectangle-link.drl"))
                .build();
        Random random = new Random(5);

        assertThat(Stream.generate(() -> {
                            List<Integer> grid = ORACLE.fullGrid(random);
                            return ORACLE.withMarks(ORACLE.thinned(grid, 0.45, random), grid, 0.1, random);
                        })
                        .limit(600))
                .anyMatch(position -> {
                    Result result = with.steps(position);
                    assertThat(result.faults()).isEmpty();
                    Replay replay = new Replay(new Oracle(position.shape()), position);
                    return !result.steps().equals(without.steps(position).steps())
                            && result.steps().stream()
                                    .anyMatch(step ->
                                            replay.faults(step).toString().contains("false link"));
                });
    }

    @Test
    void aLinksReasonIsGivenOnceUnlessTheLinkHoldsWithoutIt(@TempDir Path folder) throws IOException {
        Path rule = Files.writeString(folder.resolve("told.drl"), """
                import org.pencilmark.facts.*;
                rule "Told" when $grid : Grid() $cell : Cell(row == 1, column == 4) then
                insert(new StrongLink($cell.candidates(2), $cell.candidates(3))
                    .because("{} is {}", $cell, "prime").show("witness", $grid.cell(2, 2))); end""");
        Pencilmark pencilmark = only("xy-chain").rules(rule).build();
        String marks = """
                12   1234 1234 %s
                1234 1234 1234 4/
                1234 1234 1234 1234
                1234 1234 1234 13
                """;
        Step needed =
                pencilmark.hint(Grids.parse(marks.formatted("234"))).steps().get(0);
        Step plain = pencilmark.hint(Grids.parse(marks.formatted("23"))).steps().get(0);

        assertThat(needed.because())
                .containsOnlyOnce("because")
                .endsWith("true (the link (2)r1c4=(3)r1c4 holds because r1c4 is prime), so r4c1 is not 1.");
        assertThat(needed.evidence().candidates())
                .filteredOn(shown -> shown.role().equals("witness"))
                .map(shown -> shown.candidate().cell())
                .containsOnly("r2c2");
        assertThat(plain.because()).doesNotContain("prime");
        assertThat(plain.evidence().candidates())
                .noneMatch(shown -> shown.role().equals("witness"));
    }

    @Test
    void aUsersFalseLinkIsSuspectedAndNeverChangesTheAnswer(@TempDir Path folder) throws IOException {
        Path rule = Files.writeString(folder.resolve("rash.drl"), """
                import org.pencilmark.facts.*;
                rule "Rash" when $cell : Cell(count == 3) then insert(new StrongLink($cell.candidates().singly().subList(0, 2))); end""");
        Result result = Pencilmark.builder().rules(rule).build().solve(Grids.parse(Grids.HARD));

        assertThat(result.solution())
                .isEqualTo(Grids.DEFAULT.solve(Grids.parse(Grids.HARD)).solution());
        assertThat(result.faults())
                .isNotEmpty()
                .allMatch(fault -> fault.message().endsWith("rash.drl:2"));
    }

    @Test
    void dearTechniquesKeepToSmallGridsUnlessTheBoundIsRaised() {
        Oracle oracle = new Oracle(new Shape(2, 5));
        Random random = new Random(2);
        List<Integer> grid = oracle.fullGrid(random);
        Puzzle position = oracle.withMarks(oracle.thinned(grid, 0.3, random), grid, 0.4, random);

        assertThat(only("forcing-chain").build().steps(position).steps()).isEmpty();
        assertThat(only("forcing-chain")
                        .bound("side", 10)
                        .build()
                        .steps(position)
                        .steps())
                .isNotEmpty();
    }

    @Test
    void aTimeoutEndsASearchWhoseBoundsAreTooWide() {
        Pencilmark unbounded = only("als-xz")
                .bound("side", 36)
                .bound("set", 35)
                .timeout(Duration.ofMillis(300))
                .build();

        assertThat(unbounded.steps(Grids.endless()).status()).isEqualTo(Status.TIMEOUT);
    }
}
